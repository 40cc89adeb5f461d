cimport cython
from libc.stdint cimport uint64_t

cdef int _HAD_LOOSE, _HAD_LOOSE_TOP, _HAD_PART, _HAD_RUN, _HAD_LOW_OVER_PARTNER
cdef int _SPLITS_TO_LEAD, _SPLITS_TO_FOLLOW, _RUN_SPLITS
cdef int _KEEPS_LOWER, _KEEPS_LOWER_KICKER, _KEEPS_NEIGHBOUR
cdef int _ACE_AT, _TWO_AT, _SMALL_JOKER_AT, _BIG_JOKER_AT
cdef uint64_t ALL_RANKS, UP_TO_ACE, UP_TO_QUEEN, JOKERS


cdef class Clue:
    cdef uint64_t since

    cpdef int surprise(self, uint64_t held) except? -9999


cdef class Boldness(Clue):
    cdef uint64_t taken, wild
    cdef int boldness

    @cython.locals(hand=uint64_t, power=int)
    cpdef int surprise(self, uint64_t held) except? -9999


cdef class Passing(Clue):
    cdef uint64_t natural, above
    cdef int width, length
    cdef bint is_partners

    @cython.locals(hand=uint64_t, ranks=uint64_t, loose=uint64_t, _=int)
    cpdef int surprise(self, uint64_t held) except? -9999


cdef class Playing(Clue):
    cdef uint64_t natural, play, body, kickers, lower, lower_kickers
    cdef int width, kicker_width, splitting

    @cython.locals(
        hand=uint64_t, rest=uint64_t, kept=uint64_t, neighbours=uint64_t, loose=uint64_t,
        surprise=int,
    )
    cpdef int surprise(self, uint64_t held) except? -9999


@cython.locals(ranks=uint64_t, held=uint64_t, starts=uint64_t)
cdef uint64_t _loose(uint64_t hand, int copies) noexcept
cdef uint64_t _at_least(uint64_t hand, int copies) noexcept
cdef int _sum(uint64_t counts) noexcept
