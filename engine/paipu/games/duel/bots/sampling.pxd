cimport cython

from paipu.games.duel.rules.state cimport Minion, Side, State

cdef int MOST_COPIES

@cython.locals(state=State, side=Side)
cpdef State visible_state(view)
@cython.locals(state=State, side=Side, seat=int, held=int)
cdef State _filled(view, list hidden)
