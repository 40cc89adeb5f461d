from paipu.games.doudizhu.rules cimport reducer
from paipu.games.doudizhu.rules.house cimport doubling, robbing, showing, wild
from paipu.games.doudizhu.rules.state cimport State

cdef object Passed, Played, PlayedWild
cdef int NO_RANK

cpdef State apply(State state, event)
cpdef State apply_in_place(State state, event)
