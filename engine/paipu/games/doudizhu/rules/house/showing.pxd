cimport cython

from paipu._ext.doudizhu.hands cimport sorted_cards
from paipu.games.doudizhu.rules.state cimport State

cdef int NOBODY

@cython.locals(is_first_lead=bint)
cpdef bint is_open(State state) except -1
cpdef tuple decide(State state)
cpdef apply(State state)
cpdef tuple shown_cards(State state)
cpdef tuple factors(State state)
