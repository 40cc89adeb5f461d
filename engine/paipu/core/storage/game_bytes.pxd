cimport cython

from paipu._ext.core.hashes cimport hash_of

cdef Py_ssize_t _BLOCK_SIZE


@cython.final
@cython.no_gc
cdef class GameBytes:
    cdef readonly Py_ssize_t size
    cdef tuple _blocks, _hashes
    cdef bytes _rest

    @cython.locals(rest=bytes, blocks=list, hashes=list, start=Py_ssize_t)
    cpdef GameBytes plus(self, bytes data)
    cpdef bytes since(self, Py_ssize_t start)
    @cython.locals(whole=Py_ssize_t, last=bytes)
    cpdef bytes digest(self, Py_ssize_t size)
