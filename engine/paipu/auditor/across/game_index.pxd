cimport cython

cdef int _SELECTED, _OWN_SEED, _DRAWN


@cython.locals(flags=int)
cpdef bytes row_of(header, number, bint selected)
