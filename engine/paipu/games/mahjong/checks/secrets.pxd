cimport cython

from paipu.games.mahjong.rules.state cimport State
from paipu.pieces.claims cimport ClaimRound

# Compiled only because the fields of a compiled state cannot be set from Python.
@cython.locals(twin=State)
cpdef State disguise_state(State state, seat, chance)
