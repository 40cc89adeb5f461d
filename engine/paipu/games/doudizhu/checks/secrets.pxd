cimport cython

from paipu.games.doudizhu.rules.state cimport State


@cython.locals(twin=State)
cpdef State disguise_state(State state, seat, chance)
