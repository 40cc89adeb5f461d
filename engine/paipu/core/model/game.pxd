from paipu._ext.core.chance cimport Chance
from paipu._ext.core.bot_random cimport BotRandom

cdef frozenset CORE_TYPES


cdef class Game:
    cpdef tuple to_act(self, state)
    cpdef tuple legal(self, state, int seat)
    cpdef tuple decide(self, state, int seat, action, Chance chance)
    cpdef apply(self, state, event)
    cpdef tuple action_of(self, events)
    cpdef _named_by(self, event)
    cdef _apply_in_place(self, state, event)
    cdef _random_action(self, state, int seat, BotRandom rng)
