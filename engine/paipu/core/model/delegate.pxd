cimport cython


@cython.final
cdef class _Delegate:
    cdef object _function, _method
