cimport cython


@cython.final
cdef class Effect:
    cdef readonly object verb, value, target, trigger, act
    cdef readonly int among, which
    cdef readonly bint is_aimed, is_for_minions


@cython.final
cdef class Script:
    cdef readonly tuple effects
    cdef readonly int aims
