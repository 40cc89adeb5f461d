cimport cython

cdef enum:
    PLACES = 64

cdef struct Place:
    void* kind
    Py_ssize_t offset


@cython.final
cdef class Field:
    cdef object _name
    cdef tuple _kinds  # keeps alive each class that has a place
    cdef Place _places[PLACES]

    cpdef of(self, value)
    cpdef int number(self, value) except -2


cpdef bint is_a(value, kind) except -1
