cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.doudizhu.plays cimport beats, classify, is_bomb, kind_of, top_of
from paipu._ext.doudizhu.wild cimport cards_of, classify_wild, is_soft_bomb, lacking
from paipu.games.doudizhu.bots.house.wild_hand cimport at_best_ranks
from paipu.games.doudizhu.bots.rollout cimport Rollout

cdef int _BOMB
cdef uint32_t _NATURAL_BOMB, _WILD_BOMB, _BIG_JOKER


cdef class WildRollout(Rollout):
    cdef uint64_t[3] filled
    cdef int rank
    cdef uint32_t first_reading

    @cython.locals(seat=int)
    cdef _begin(self, tuple hands)
    @cython.locals(held=uint64_t)
    cdef _begin_with(self, tuple hands, uint64_t counts, uint64_t filled)
    cdef _fix(self, int seat, uint64_t held)
    @cython.locals(seat=int, is_over=bint)
    cdef bint _take(self, uint64_t play) noexcept
    @cython.locals(reading=uint32_t)
    cdef uint32_t _reading(self, int seat, uint64_t play) noexcept
    @cython.locals(bombs=tuple)
    cdef tuple _plays(self, int seat, uint32_t over)
