from paipu._ext.core.chance cimport Chance
from paipu._ext.core.bot_random cimport BotRandom
from paipu.core.model.game cimport Game
from paipu.games.doudizhu.rules.reducer cimport apply, apply_in_place
from paipu.games.doudizhu.rules.turns cimport action_of, decide, legal, random_action, to_act


cdef class DouDizhu(Game):
    cpdef tuple to_act(self, state)
    cpdef tuple legal(self, state, int seat)
    cpdef tuple decide(self, state, int seat, action, Chance chance)
    cpdef apply(self, state, event)
    cpdef tuple action_of(self, events)
    cdef _apply_in_place(self, state, event)
    cdef _random_action(self, state, int seat, BotRandom rng)
