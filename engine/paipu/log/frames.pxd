cimport cython

cdef object crc32

@cython.locals(body=bytes, size=Py_ssize_t)
cpdef bytes pack_frame(bytes payload, Py_ssize_t count)
cpdef tuple read_head(bytes data, Py_ssize_t at)
@cython.locals(kind=int)
cpdef tuple split_array(bytes body)
