cimport cython
from libc.stdint cimport uint64_t

from paipu.games.doudizhu.bots.hand_cost cimport hand_cost

cdef int ACE, TWO, _CHAIN
cdef uint64_t _ONE
cdef uint64_t[4093] _ASKED, _ANSWERS

@cython.locals(wild=int, key=uint64_t, placed=uint64_t, useful=int)
cpdef uint64_t at_best_ranks(uint64_t hand, int rank) except? 5
@cython.locals(held=int, useful=int, rank=int, start=int, gaps=int)
cdef int _useful_ranks(uint64_t natural, int wild) noexcept
@cython.locals(best=uint64_t, more=uint64_t, least=int, cost=int, rank=int)
cdef uint64_t _with_best(uint64_t hand, int ranks, int cards) noexcept
