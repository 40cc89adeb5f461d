cimport cython
from libc.stdint cimport uint32_t, uint64_t


@cython.final
cdef class Chance:
    cdef bytes _key
    cdef uint32_t _index
    cdef uint64_t _lanes[25]
    cdef unsigned char _block[136]
    cdef Py_ssize_t _blocks, _used  # how many blocks were made, and how much of the last is used

    cpdef long long below(self, long long bound) except -1
    cpdef list shuffle(self, pile)
    cpdef void _restart(self, uint32_t index) noexcept
    cdef int _extend(self) except -1
    cdef inline int _byte(self) except -1
