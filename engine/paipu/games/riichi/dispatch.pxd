from paipu._ext.core.chance cimport Chance
from paipu.core.model.dispatch cimport Dispatch
from paipu.games.riichi.rules.reducer cimport apply, apply_in_place
from paipu.games.riichi.rules.state cimport State
from paipu.games.riichi.rules.turns cimport action_of, decide, act_in_place, legal, to_act

cdef int HAND_OVER


cdef class RiichiDispatch(Dispatch):
    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef apply_in_place(self, state, event)
    cdef tuple act_in_place(self, state, int seat, action, Chance chance)


cdef bint _is_sure(State state, Chance chance) except -1
