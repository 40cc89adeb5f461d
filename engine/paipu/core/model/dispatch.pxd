from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance

cdef frozenset CORE_TYPES


cdef class Dispatch:
    cdef object _game

    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef apply_in_place(self, state, event)
    cdef tuple act_in_place(self, state, int seat, action, Chance chance)
    cdef copy_to_act_on(self, state)
    cdef random_action(self, state, int seat, BotRandom rng)
    cpdef named_by(self, event)
