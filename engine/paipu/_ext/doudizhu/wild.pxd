cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.doudizhu.plays cimport Catalogue

cpdef uint32_t classify_wild(uint64_t counts, uint64_t filled, int rank) except? 1
cpdef bint is_soft_bomb(uint32_t reading) noexcept
cpdef uint64_t lacking(uint64_t counts, uint64_t hand) noexcept
cpdef uint64_t cards_of(uint64_t counts, uint64_t filled, int rank) except? 5


@cython.final
cdef class WildCatalogue:
    cdef object _make
    cdef Catalogue _plain

    cpdef tuple plays(self, uint64_t hand, int rank, uint32_t over, int variant, first)
    cpdef pick(
        self, uint64_t hand, int rank, uint32_t over, int variant, first, last, BotRandom rng
    )
