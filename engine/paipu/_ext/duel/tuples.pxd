cimport cython
from cpython.object cimport PyObject

from paipu._ext.core.bot_random cimport BotRandom

cdef enum:
    MOST_RUNS = 24


@cython.final
cdef class Menu:
    cdef PyObject* _runs[MOST_RUNS]
    cdef Py_ssize_t _count, _size

    cpdef add(self, tuple run)
    cpdef tuple listed(self)
    cpdef pick(self, BotRandom rng)


cpdef Menu new_menu()
cpdef tuple inserted(tuple row, Py_ssize_t place, item)
cpdef tuple without(tuple row, Py_ssize_t place)
