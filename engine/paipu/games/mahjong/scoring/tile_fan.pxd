cimport cython
from libc.stdint cimport uint64_t

from paipu.games.mahjong.scoring.tally cimport Tally

cdef uint64_t _CHARACTERS, _DOTS, _BAMBOO, _WINDS, _DRAGONS, _HONOURS, _TERMINALS
cdef uint64_t _GREEN, _REVERSIBLE, _LOWER, _MIDDLE, _UPPER, _LOWER_FOUR, _UPPER_FOUR

cdef bint _only(uint64_t kinds, uint64_t allowed) noexcept


@cython.locals(suits=int)
cpdef find_suit_fan(Tally found, uint64_t kinds)

cpdef find_rank_fan(Tally found, uint64_t kinds)


@cython.locals(lowest=uint64_t, one_suit=bint)
cpdef find_seven_pairs_fan(Tally found, uint64_t kinds)


@cython.locals(honours=object)
cpdef find_honours_and_knitted_fan(Tally found, uint64_t kinds)
