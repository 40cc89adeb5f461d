cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu.games.doudizhu.rules cimport dealing, turns
from paipu.games.doudizhu.rules.house cimport doubling, robbing, showing, wild
from paipu.games.doudizhu.rules.state cimport State

cdef object Play, Show
cdef int NO_RANK, NOBODY

@cython.locals(stacked=int)
cpdef tuple start(rules, setup, Chance chance, options=*)
cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
cpdef random_action(State state, int seat, BotRandom rng)
cpdef tuple decide(State state, int seat, action, Chance chance)
cpdef tuple action_of(events)
cdef tuple _choose_landlord(State state, int seat, action, Chance chance)
