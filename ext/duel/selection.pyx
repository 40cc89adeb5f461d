# cython: auto_pickle=False, wraparound=False
"""Some of the items of a tuple, from which one can be picked without listing them all."""

cimport cython
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport uint64_t

from paipu._ext.core.bot_random cimport BotRandom


cdef extern from "bits.h":
    int lowest_bit(uint64_t word) noexcept


@cython.final
@cython.freelist(4)
@cython.no_gc
cdef class Selection:
    cpdef int add(self, Py_ssize_t index) except -1:
        self._count = append(self._indexes, self._count, index, self._limit)
        return 0

    cpdef int add_grid(
        self, int start, int width, unsigned int rows, unsigned int columns
    ) except -1:
        """Adds item `start + row * width + column` for each bit set in `rows` and in `columns`."""
        cdef Py_ssize_t count = self._count, limit = self._limit, row_start
        cdef unsigned int rest
        while rows:
            row_start = start + <Py_ssize_t>width * lowest_bit(rows)
            rest = columns
            while rest:
                count = append(self._indexes, count, row_start + lowest_bit(rest), limit)
                rest &= rest - 1
            rows &= rows - 1
        self._count = count
        return 0

    cpdef tuple listed(self):
        cdef Py_ssize_t place
        cdef tuple made = PyTuple_New(self._count)
        for place in range(self._count):
            item = self._items[self._indexes[place]]
            Py_INCREF(item)
            PyTuple_SET_ITEM(made, place, item)
        return made

    cpdef pick(self, BotRandom rng):
        return self._items[self._indexes[rng.below(self._count)]]


cpdef Selection new_selection(tuple items):
    cdef Selection selection = Selection.__new__(Selection)
    selection._items = items
    selection._limit = min(len(items), MOST_ITEMS)
    return selection


cdef inline Py_ssize_t append(
    unsigned char* indexes, Py_ssize_t count, Py_ssize_t index, Py_ssize_t limit
) except -1:
    if <size_t>index >= <size_t>limit:
        raise IndexError("there is no such item")
    if count == MOST_ITEMS:
        raise IndexError("the selection is full")
    indexes[count] = index
    return count + 1
