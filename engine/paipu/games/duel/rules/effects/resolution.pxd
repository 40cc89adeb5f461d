cimport cython

from paipu._ext.core.chance cimport Chance
from paipu.games.duel.rules.reducer cimport apply_to_side
from paipu.games.duel.rules.state cimport Character, Minion, Side, State

cdef int HERO
cdef dict TRIGGERS_ON


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class Resolution:
    cdef readonly State state
    cdef readonly Chance chance
    cdef readonly list events
    cdef public list pending
    cdef public Character victim
    cdef readonly dict neighbours

    @cython.locals(side=Side)
    cpdef emit(self, Character who, event)
    @cython.locals(subjects=tuple, queued=Py_ssize_t)
    cdef _queue(self, trigger, Side side, Character who, event)
    cpdef order_since(self, Py_ssize_t queued)
    @cython.locals(place=int)
    cpdef int place_of(self, Character who) except -1
    @cython.locals(place=int, board=tuple)
    cpdef list beside(self, Minion minion)


@cython.locals(resolution=Resolution)
cpdef Resolution new_resolution(State state, Chance chance)
