cimport cython

from paipu._ext.core.frames cimport read_head, sound_frames, split_array

cdef object crc32
cdef bytes HEADER, MAGIC
cdef Py_ssize_t HEAD_SIZE


@cython.final
cdef class Scanner:
    cdef object _chunks, _name
    cdef bytes _data
    cdef Py_ssize_t _at
    cdef long long _base, _searched

    @cython.locals(body=bytes, values=tuple, whole=bint)
    cdef _frame(self, offset, Py_ssize_t lead, Py_ssize_t size, checksum)
    cdef bint _at_header(self) except -1
    @cython.locals(ahead=Py_ssize_t)
    cdef bint _have(self, Py_ssize_t size) except -1
