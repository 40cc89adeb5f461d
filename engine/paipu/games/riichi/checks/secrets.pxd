cimport cython

from paipu.games.riichi.rules.state cimport State

@cython.locals(twin=State)
cpdef State redealt(State state, seat, list tiles)
@cython.locals(twin=State)
cpdef State disguise_state(State state, seat, chance)
