from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu.core.model.dispatch cimport Dispatch
from paipu.games.duel.rules.reducer cimport apply, apply_in_place
from paipu.games.duel.rules.turns cimport (
    act_in_place, action_of, decide, legal, random_action, to_act,
)
from paipu.games.duel.rules.state cimport State


cdef class DuelDispatch(Dispatch):
    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef apply_in_place(self, state, event)
    cdef tuple act_in_place(self, state, int seat, action, Chance chance)
    cdef copy_to_act_on(self, state)
    cdef random_action(self, state, int seat, BotRandom rng)


cdef State _whole_copy(State state)
