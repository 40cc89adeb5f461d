"""A hand or a board with one item more or one fewer, made in a single allocation."""

from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GET_ITEM, PyTuple_New, PyTuple_SET_ITEM


cpdef tuple inserted(tuple row, Py_ssize_t place, item):
    cdef Py_ssize_t size = len(row)
    _check(place, size + 1)
    cdef tuple made = PyTuple_New(size + 1)
    _copy(row, 0, made, 0, place - 1)
    _put(made, place - 1, item)
    _copy(row, place - 1, made, place, size - place + 1)
    return made


cpdef tuple without(tuple row, Py_ssize_t place):
    cdef Py_ssize_t size = len(row)
    _check(place, size)
    cdef tuple made = PyTuple_New(size - 1)
    _copy(row, 0, made, 0, place - 1)
    _copy(row, place, made, place - 1, size - place)
    return made


cdef inline int _check(Py_ssize_t place, Py_ssize_t last) except -1:
    if not 1 <= place <= last:
        raise IndexError("there is no such place")
    return 0


cdef inline void _put(tuple made, Py_ssize_t index, item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(made, index, item)


cdef inline void _copy(
    tuple row, Py_ssize_t start, tuple made, Py_ssize_t to, Py_ssize_t count
) noexcept:
    cdef Py_ssize_t step
    for step in range(count):
        _put(made, to + step, <object>PyTuple_GET_ITEM(row, start + step))
