cimport cython
from cpython.object cimport PyObject, PyTypeObject

cdef enum:
    MOST_FIELDS = 14  # so that with its tag a struct is a short array

cdef struct Buffer:
    char* start
    Py_ssize_t size, room, depth


@cython.final
cdef class _Plan:
    cdef object kind
    cdef tuple head, defaults
    cdef bint is_number, is_tagged, has_defaults
    cdef Py_ssize_t fields
    cdef Py_ssize_t offsets[MOST_FIELDS]


@cython.final
cdef class EventEncoder:
    cdef object _plan_of, _otherwise
    cdef dict _plans
    cdef list _recent, _kept

    cpdef bytes encode(self, events)
    cdef inline PyObject* _plan(self, PyTypeObject* kind) except NULL
    cdef PyObject* _find_plan(self, kind) except NULL
    cdef int _leave(self, Buffer* out, PyObject* value) except -1
    cdef inline int _write_struct(self, Buffer* out, PyObject* value) except -1
    cdef inline int _write(self, Buffer* out, PyObject* value) except -1
    cdef int _write_number(self, Buffer* out, PyObject* value) except -1
    cdef int _write_other(self, Buffer* out, PyObject* value) except -1
    cdef inline bint _is_number(self, PyTypeObject* kind) except -1
    cdef int _write_tuple(self, Buffer* out, PyObject* items) except -1
    cdef int _write_kept(self, Buffer* out, value) except -1
