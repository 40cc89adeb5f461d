cimport cython

from paipu._ext.core.memo cimport Memo


@cython.final
cdef class EventDecoder:
    cdef object _decode, _name, _share
    cdef Memo _terms

    cpdef tuple read(self, bytes stored, Py_ssize_t count)
    cdef Memo _current_terms(self)


@cython.final
cdef class EventCursor:
    cdef EventDecoder _decoder
    cdef Memo _terms
    cdef bytes _stored
    cdef Py_ssize_t _at, _place  # of the next event: in bytes, and in events

    cpdef tuple read_at(self, Py_ssize_t place)


cpdef bytes first_event(bytes stored)
