cimport cython

from paipu._ext.core.chance cimport Chance
from paipu.games.duel.rules.reducer cimport apply_in_place
from paipu.games.duel.rules.state cimport Character, Minion, Side, State

cdef int HERO


@cython.final
cdef class Resolution:
    cdef readonly State state
    cdef readonly Chance chance
    cdef readonly list events, pending, hits
    cdef readonly dict neighbours

    cpdef emit(self, event)
    cpdef emit_about(self, Minion minion, event)
    @cython.locals(side=Side, subjects=list, subject=Minion)
    cdef _queue(self, trigger, Minion minion, event)
    @cython.locals(place=int)
    cpdef int place_of(self, Character who) except -1
    @cython.locals(place=int, board=tuple)
    cpdef list beside(self, Minion minion)


@cython.locals(resolution=Resolution)
cpdef Resolution new_resolution(State state, Chance chance)
cpdef list in_summoning_order(list minions)
