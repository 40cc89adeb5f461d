cimport cython

from paipu.games.duel.rules.state cimport Side, State

cdef int MOST_COPIES

@cython.locals(state=State, side=Side)
cdef State _known_state(view, rules, events)
@cython.locals(state=State, side=Side, seat=int, held=int)
cdef State _filled(State known, view, list hidden, list coins)
