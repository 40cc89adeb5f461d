from paipu.games.riichi.rules.state cimport State

cpdef draw_after_discard(State state)
