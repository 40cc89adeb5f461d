cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu.games.duel.bots.evaluation cimport log_odds, expected_score
from paipu.games.duel.rules.turns cimport act_in_place, legal
from paipu.games.duel.rules.state cimport HeldCard, Minion, Side, State

cdef object END, Attack, Discard, Power, Summon, _NO_CHANCE
cdef int FULL_BOARD, HERO, NOBODY, POWER_COST
cdef int _SUMMON, _LETHAL, _TRADE, _KEYWORD, _SPENT_CARD, _POWER

cpdef State state_after(State state, action)
@cython.locals(seat=int, actions=list)
cpdef tuple plan_turn(State state, int aggression, int noise, BotRandom rng)
@cython.locals(seat=int, last=int)
cpdef int play_out(State state, tuple actions, int rounds, BotRandom rng) except? -1
@cython.locals(
    seat=int, mine=Side, theirs=Side, lethal=bint, has_taunt=bint, hero_weight=int,
    threat_weight=int, slots=int, most=int, gain=int, attacker=Minion, target=int, slot=int,
    is_early=bint,
)
cdef _choose(State state, int aggression, int noise, BotRandom rng)
@cython.locals(
    worth=cython.int[11], chosen=cython.int[11], count=cython.int[11], room=int, slot=int,
    held=HeldCard, crystals=int, cost=int, gain=int, spent=int, rest=int,
)
cdef int _slots_to_summon(Side side, int noise, BotRandom rng) except -1
cdef int _trade_gain(Minion attacker, Minion defender, int threat_weight) noexcept
cdef int _loss(Minion minion, int damage, int threat) noexcept
cdef int _minion_value(int attack, int health, bint shield, bint taunt) noexcept
@cython.locals(total=int, minion=Minion)
cdef int _total_attack(Side side) except? -1
@cython.locals(total=int, minion=Minion)
cdef int _ready_attack(Side side, int turns) except? -1
cdef int _jitter(int noise, BotRandom rng) except? -1
