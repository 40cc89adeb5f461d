from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu.core.loading.result_checks cimport is_trusted
from paipu.core.model.dispatch cimport Dispatch


cdef class SubclassDispatch(Dispatch):
    cdef Dispatch _to_act, _legal, _decide, _apply, _action_of
    cdef object _unchecked

    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef random_action(self, state, int seat, BotRandom rng)
