cimport cython

from paipu._ext.core.chance cimport Chance
from paipu.games.doudizhu.rules.state cimport State, next_seat, with_seat
from paipu.games.doudizhu.rules.turns cimport after_three_passes

cdef int NOBODY

cpdef bint is_open(State state) except -1
cpdef tuple legal(State state)
@cython.locals(last=int, may_rob_back=bint)
cpdef tuple decide(State state, int seat, action, Chance chance)
@cython.locals(is_round_over=bint)
cpdef apply(State state, int seat, str call)
cpdef tuple factors(State state)
