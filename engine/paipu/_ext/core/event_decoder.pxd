cimport cython

from paipu._ext.core.memo cimport Memo


@cython.final
cdef class EventDecoder:
    cdef object _decode, _name, _share
    cdef Memo _terms

    cpdef tuple read(self, bytes stored, Py_ssize_t count)


cpdef bytes first_event(bytes stored)
