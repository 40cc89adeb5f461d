cimport cython

cdef enum:
    MOST_FIELDS = 14  # so that with its tag a struct is a short array

cdef struct Buffer:
    char* start
    Py_ssize_t size, room


@cython.final
cdef class _Plan:
    cdef object kind
    cdef tuple head, defaults
    cdef Py_ssize_t fields
    cdef Py_ssize_t offsets[MOST_FIELDS]


@cython.final
cdef class EventEncoder:
    cdef object _plan_of, _otherwise
    cdef dict _plans
    cdef list _recent, _kept

    cpdef bytes encode(self, events)
    cdef inline _Plan _plan(self, kind)
    cdef _Plan _find_plan(self, kind)
    cdef int _write_struct(self, Buffer* out, value) except -1
    cdef inline int _write(self, Buffer* out, value) except -1
    cdef int _write_other(self, Buffer* out, value) except -1
    cdef int _write_tuple(self, Buffer* out, tuple items) except -1
