cimport cython

from paipu.core.model.dispatch cimport Dispatch

cdef frozenset CORE_TYPES

@cython.locals(place=Py_ssize_t, dispatch=Dispatch)
cpdef state_after(game, rules, tuple events, tuple named, Py_ssize_t actions)
