cimport cython

from paipu.games.doudizhu.state cimport State


@cython.locals(twin=State)
cpdef State disguise_state(State state, seat, chance)
