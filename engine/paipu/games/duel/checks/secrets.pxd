cimport cython

from paipu.games.duel.rules.state cimport Side, State

@cython.locals(copy=State, side=Side)
cpdef State disguise_state(State state, seat, chance)
