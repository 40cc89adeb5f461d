cimport cython

from paipu.games.duel.rules.state cimport Side, State

@cython.locals(state=State, side=Side)
cpdef State disguise_state(State before, seat, chance)
