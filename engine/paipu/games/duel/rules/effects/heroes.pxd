cimport cython

from paipu.games.duel.rules.effects.effect cimport Script


@cython.final
cdef class Hero:
    cdef readonly object name, zh, power, power_zh, conjures, aliases
    cdef readonly Script script
    cdef readonly bint aimed
