from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu.core.model.dispatch cimport Dispatch
from paipu.games.doudizhu.rules.house.reducer cimport apply, apply_in_place
from paipu.games.doudizhu.rules.house.turns cimport action_of, decide, legal, random_action, to_act


cdef class DouDizhuDispatch(Dispatch):
    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef apply_in_place(self, state, event)
    cdef random_action(self, state, int seat, BotRandom rng)
