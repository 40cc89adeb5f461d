cimport cython

from paipu._ext.core.bot_random cimport BotRandom

cdef enum:
    MOST_ITEMS = 255


@cython.final
cdef class Selection:
    cdef tuple _items
    cdef Py_ssize_t _limit, _count
    cdef unsigned char _indexes[MOST_ITEMS]

    cpdef int add(self, Py_ssize_t index) except -1
    cpdef int add_grid(
        self, int start, int width, unsigned int rows, unsigned int columns
    ) except -1
    cpdef tuple listed(self)
    cpdef pick(self, BotRandom rng)


cpdef Selection new_selection(tuple items)
