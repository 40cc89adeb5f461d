cimport cython

from paipu.games.duel.rules.state cimport Character, State

cdef int ENEMY_HERO, ENEMY_MINIONS, HERO, MY_HERO, MY_MINIONS

@cython.locals(found=list, place=int)
cpdef list choices(State state, int seat, int groups)
@cython.locals(is_unaimed=bint)
cpdef Character aim_of(State state, int seat, action, list possible)
