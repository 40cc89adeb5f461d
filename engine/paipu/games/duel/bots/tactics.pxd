cimport cython

from paipu.games.duel.bots.judging cimport Judge, Style, final_value, is_win, risks_the_game
from paipu.games.duel.bots.material cimport ready_attack
from paipu.games.duel.bots.spending cimport best_card, best_power
from paipu.games.duel.rules.state cimport Side, State
from paipu.games.duel.rules.turns cimport legal

cdef object END, Attack
cdef int FULL_HEALTH, MOST_MOVES, NOBODY, _CARD
cdef list _HEALTH


@cython.final
cdef class Tactic:
    cdef readonly Style cards, attacks
    cdef readonly bint attacks_first


@cython.locals(seat=int, may_win=bint, gain=int)
cpdef best_move(State state, tuple actions, Tactic tactic, Judge judge)
@cython.locals(seat=int)
cpdef State played_out(State state, Tactic tactic, Judge judge)
@cython.locals(seat=int, rushed=int)
cpdef int value_after_reply(State state, Tactic tactic, Judge judge) except? -1
@cython.locals(mine=Side, theirs=Side, lead=int, health=int)
cpdef int position_value(State state, int seat, Judge judge) except? -1
@cython.locals(most=int, mine=Side, now=int, gain=int, is_forced=bint)
cdef tuple _best_attack(State state, tuple actions, Style style, Judge judge)
