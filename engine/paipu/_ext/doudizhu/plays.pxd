cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.memo cimport Memo

cpdef uint32_t classify(uint64_t counts) noexcept
cpdef bint beats(uint32_t reading, uint32_t over) noexcept
cpdef bint is_allowed(uint32_t reading, int variant) noexcept
cpdef bint is_bomb(uint32_t reading) noexcept
cpdef int kind_of(uint32_t reading) noexcept
cpdef int top_of(uint32_t reading) noexcept


@cython.final
cdef class Catalogue:
    cdef Memo _known
    cdef tuple _alone

    cpdef tuple plays(self, uint64_t hand, uint32_t over, int variant, first)
    cpdef pick(self, uint64_t hand, uint32_t over, int variant, first, BotRandom rng)
