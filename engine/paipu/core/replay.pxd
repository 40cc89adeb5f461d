cimport cython

from paipu.core.model.game cimport Game

cdef frozenset CORE_TYPES

@cython.locals(place=Py_ssize_t)
cpdef state_after(Game game, rules, tuple events, tuple named, Py_ssize_t actions)
