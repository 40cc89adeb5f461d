cimport cython

from paipu.games.duel.bots.evaluation cimport log_odds, expected_score
from paipu.games.duel.bots.judging cimport Judge, Style, is_random
from paipu.games.duel.bots.material cimport ready_attack
from paipu.games.duel.bots.spending cimport best_card
from paipu.games.duel.rules.turns cimport legal
from paipu.games.duel.rules.state cimport HeldCard, Minion, Side, State

cdef object END, Attack, Discard, Power, Summon
cdef int FULL_BOARD, HERO, MOST_MOVES, NOBODY, POWER_COST
cdef int _SUMMON, _LETHAL, _TRADE, _KEYWORD, _SPENT_CARD, _POWER

@cython.locals(seat=int, actions=list, is_certain=bint, events=tuple)
cpdef tuple plan_turn(State state, int aggression, Style style, Judge judge)
@cython.locals(seat=int, last=int, moves=int)
cpdef int play_out(State state, tuple actions, int rounds, Judge judge) except? -1
@cython.locals(actions=tuple)
cdef _move(State state, int aggression, Style style, Judge judge)
@cython.locals(
    seat=int, mine=Side, theirs=Side, lethal=bint, has_taunt=bint, hero_weight=int,
    threat_weight=int, slots=int, most=int, gain=int, attacker=Minion, target=int, slot=int,
    is_early=bint,
)
cdef _quick_move(State state, tuple actions, int aggression, Judge judge)
@cython.locals(
    worth=cython.int[11], chosen=cython.int[11], count=cython.int[11], room=int, slot=int,
    held=HeldCard, crystals=int, cost=int, gain=int, spent=int, rest=int,
)
cdef int _slots_to_summon(Side side, Judge judge) except -1
cdef int _trade_gain(Minion attacker, Minion defender, int threat_weight) noexcept
cdef int _loss(Minion minion, int damage, int threat) noexcept
cdef int _minion_value(int attack, int health, bint shield, bint taunt) noexcept
@cython.locals(total=int, minion=Minion)
cdef int _total_attack(Side side) except? -1
