cimport cython

from paipu.games.doudizhu.rules cimport scoring
from paipu.games.doudizhu.rules.house cimport doubling, robbing, showing, wild
from paipu.games.doudizhu.rules.state cimport State

cdef int NO_RANK, NOBODY

cpdef tuple factors(State state)
@cython.locals(peasant=int, by_seat=list)
cpdef tuple stakes(State state)
cpdef tuple scores(State state)
