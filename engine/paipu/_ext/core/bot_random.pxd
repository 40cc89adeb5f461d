cimport cython
from libc.stdint cimport uint64_t


@cython.final
cdef class BotRandom:
    cdef uint64_t _state

    cpdef long long below(self, long long bound) except -1
    cpdef list shuffle(self, pile)
