from paipu.games.riichi.rules.state cimport State

cdef int FIRST_WIND

cpdef draw_after_discard(State state)
