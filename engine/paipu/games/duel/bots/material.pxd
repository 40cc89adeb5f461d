cimport cython

from paipu.games.duel.rules.state cimport Minion, Side

@cython.locals(attack=int)
cpdef int body_worth(Minion minion, int turns) except? -1
@cython.locals(total=int, minion=Minion)
cpdef int ready_attack(Side side, int turns) except? -1
@cython.locals(total=int, minion=Minion)
cpdef int taunting_health(Side side) except? -1
