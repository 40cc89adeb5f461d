cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport without_tile
from paipu.games.mahjong.scoring.score cimport score_win

cdef tuple _GROUPS, _REACHES, _MELDS
cdef double[3] _DRAW
cdef int BASE_PAYMENT, _SPARED
cdef uint64_t _ONE


@cython.final
cdef class Goal:
    cdef int size
    cdef uint64_t wanted, spare
    cdef int[14] tile, copy, part, reach, on_discard, self_drawn


@cython.final
cdef class Finder:
    cdef bytes hand, unseen, shown
    cdef bytearray used
    cdef tuple melds
    cdef str scoring
    cdef list alone, goals
    cdef set met
    cdef int least, payers, seat_wind, round_wind, bonus
    cdef bint concealed
    cdef int[5] chosen
    cdef double[6] bounds
    cdef double floor

    @cython.locals(depth=Py_ssize_t, ease=double)
    cdef _follow(self, tuple slots)
    @cython.locals(ranked=list, alike=bint, place=int, number=int, ease=double)
    cdef _fill(self, tuple slots, int depth, int start, double weight)
    @cython.locals(tile=int)
    cdef _use(self, tuple group, int times)
    @cython.locals(ease=double, last=int, copy=int, tile=int, lacking=int)
    cdef double _ease(self, tuple group, int reach) except -1
    @cython.locals(whole=bytes)
    cdef _keep(self, int parts)
    @cython.locals(last=int, slack=int, tile=int)
    cdef bint _within_reach(self, bytes whole) except -1
    @cython.locals(goal=Goal, taken=bytearray, part=int, number=int, tile=int)
    cdef Goal _lacking(self, bytes whole, int parts, bint claiming)
    @cython.locals(copy=int, at=int)
    cdef _note(self, Goal goal, bytearray taken, int tile, int part, int reach)
    @cython.locals(
        wins=bint, costly=bint, last=int, hand=bytes, melds=tuple,
        laid=int, at=int, part=int, tile=int, fan=int,
    )
    cdef bint _price(self, Goal goal, bytes whole) except -1
    cdef int _fan(self, bytes whole, tuple melds, int last, bint self_drawn) except -1
