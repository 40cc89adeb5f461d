from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu.core.model.dispatch cimport Dispatch
from paipu.games.doudizhu.rules cimport reducer, turns
from paipu.games.doudizhu.rules.house cimport reducer as house_reducer, turns as house_turns
from paipu.games.doudizhu.rules.state cimport State


cdef class DouDizhuDispatch(Dispatch):
    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef apply_in_place(self, state, event)
    cdef random_action(self, state, int seat, BotRandom rng)


cdef bint _is_plain(State state) except -1
