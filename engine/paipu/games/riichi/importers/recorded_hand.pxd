cimport cython

cdef tuple _TEXTS, _DISCARD_MOVES
cdef int _NOBODY, _NO_TILE, _TO_DRAW, _TO_REPLACE, _TO_DISCARD, _ENDED


@cython.final
cdef class RecordedHand:
    cdef readonly object round, honba, sticks, first_points, hands, ura_indicators
    cdef readonly list points, wall, replacements, moves
    cdef public list indicators
    cdef readonly dict report
    cdef readonly int turn, riichis
    cdef int _stage, _drawn, _offered, _offerer, _declaring, _owing, _indicators_due
    cdef list _pons, _held

    cpdef draw(self, int seat, int tile)
    @cython.locals(slot=int, from_hand=bint)
    cpdef discard(self, int seat, int tile, as_drawn)
    cdef _take_turn(self, int seat)
    cdef _add(self, move)


cpdef str text_of(tiles)
