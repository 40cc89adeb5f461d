cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint64_t

cdef struct Slot:
    uint64_t word
    PyObject* value


@cython.final
cdef class Memo:
    cdef object _make
    cdef list _kept
    cdef Slot* _slots
    cdef int _bits

    cpdef get(self, uint64_t word)
    cdef _learn(self, uint64_t word)
    cdef _resize(self, int bits)
