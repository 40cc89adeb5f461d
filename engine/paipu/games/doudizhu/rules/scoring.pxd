cimport cython

from paipu.games.doudizhu.rules.state cimport State, with_seat

cdef int NOBODY

cpdef spring(State state)
@cython.locals(bombs=object)
cpdef tuple bomb_factors(State state)
cpdef tuple spring_factors(State state)
cpdef tuple factors(State state)
@cython.locals(multiplier=object)
cpdef product(tuple named)
cpdef tuple stakes(State state)
cpdef tuple paid(State state, tuple by_seat)
cpdef tuple scores(State state)
