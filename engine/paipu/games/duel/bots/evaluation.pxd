cimport cython

from paipu.games.duel.bots.judging cimport Judge
from paipu.games.duel.rules.state cimport Minion, Side, State

cdef int BOTH, NOBODY, _CERTAIN, _WON, _ENDING, _STARTER, _TRIGGERS
cdef int[31] _HEALTH
cdef int[2] _HERO, _CARD, _MINION, _ATTACK, _SHIELDED_ATTACK, _FROZEN_ATTACK
cdef int[2] _MINION_HEALTH, _TAUNTING_HEALTH

@cython.locals(mine=int, theirs=int)
cpdef int log_odds(State state, int seat, Judge judge) except? -1
@cython.locals(half=cython.longlong)
cpdef int expected_score(State state, int seat, Judge judge) except? -1
@cython.locals(strength=int, attack=int, health=int, minion=Minion)
cdef int _strength(Side side, int turns, int moves_next) except? -1
