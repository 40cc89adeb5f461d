cimport cython

from paipu.games.duel.rules.state cimport Side, State

@cython.locals(twin=State, side=Side)
cpdef State disguise_state(State state, seat, chance)
