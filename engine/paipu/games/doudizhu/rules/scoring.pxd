cimport cython

from paipu.games.doudizhu.rules.state cimport State

cdef int NOBODY

cpdef spring(State state)
@cython.locals(doublings=object)
cpdef multiplier(State state)
cpdef tuple scores(State state)
