# cython: auto_pickle=False
"""Hands, boards and lists of actions, each made in a single allocation."""

cimport cython
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF, Py_XDECREF
from cpython.tuple cimport PyTuple_GET_ITEM, PyTuple_New, PyTuple_SET_ITEM

from paipu._ext.core.bot_random cimport BotRandom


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


@cython.final
@cython.freelist(4)
@cython.no_gc
cdef class Menu:
    """Runs of actions, end to end. One can be picked without listing them all."""

    def __dealloc__(self):
        cdef Py_ssize_t run
        for run in range(self._count):
            Py_XDECREF(self._runs[run])

    cpdef add(self, tuple run):
        cdef Py_ssize_t size = len(run)
        if self._count == MOST_RUNS:
            raise IndexError("the menu is full")
        Py_INCREF(run)
        self._runs[self._count] = <PyObject*>run
        self._count += 1
        self._size += size

    cpdef tuple listed(self):
        cdef Py_ssize_t count = self._count, filled = 0, run, size
        cdef tuple made = PyTuple_New(self._size)
        for run in range(count):
            size = len(<tuple>self._runs[run])
            _copy(<tuple>self._runs[run], 0, made, filled, size)
            filled += size
        return made

    cpdef pick(self, BotRandom rng):
        cdef Py_ssize_t index = rng.below(self._size), run = 0
        while index >= len(<tuple>self._runs[run]):
            index -= len(<tuple>self._runs[run])
            run += 1
        return (<tuple>self._runs[run])[index]


cpdef Menu new_menu():
    return Menu.__new__(Menu)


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
