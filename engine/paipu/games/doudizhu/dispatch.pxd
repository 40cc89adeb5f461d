cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu._ext.doudizhu.hands cimport counts_of
from paipu._ext.doudizhu.plays cimport classify
from paipu.core.model.dispatch cimport Dispatch
from paipu.games.doudizhu.event_cache cimport played
from paipu.games.doudizhu.rules cimport reducer, turns
from paipu.games.doudizhu.rules.house cimport reducer as house_reducer, turns as house_turns
from paipu.games.doudizhu.rules.state cimport State

cdef object Play
cdef int NOBODY


cdef class DouDizhuDispatch(Dispatch):
    cdef tuple to_act(self, state)
    cdef tuple legal(self, state, int seat)
    cdef tuple decide(self, state, int seat, action, Chance chance)
    cdef apply(self, state, event)
    cdef action_of(self, events)
    cdef apply_in_place(self, state, event)
    cdef tuple act_in_place(self, state, int seat, action, Chance chance)
    cdef random_action(self, state, int seat, BotRandom rng)


cdef bint _is_plain(State state) except -1
@cython.locals(cards=uint64_t, events=tuple)
cdef tuple _play_or_pass(State state, int seat, action, Chance chance)
