cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu.games.duel.bots.evaluation cimport lead, prospect
from paipu.games.duel.rules.reducer cimport apply_in_place
from paipu.games.duel.rules.turns cimport decide, legal
from paipu.games.duel.rules.state cimport Minion, Side, State

cdef object END, Attack, Discard, Power, Summon
cdef int FULL_BOARD, HERO, NOBODY, POWER_COST
cdef int _SUMMON, _LETHAL, _TRADE, _KEYWORD, _SPENT_CARD, _POWER

cpdef State after(State state, action)
@cython.locals(seat=int, actions=list)
cpdef tuple sketch(State state, int zeal, int whim, BotRandom rng)
@cython.locals(seat=int, last=int)
cpdef int outcome(State state, tuple actions, int rounds, BotRandom rng) except? -1
@cython.locals(
    seat=int, mine=Side, theirs=Side, lethal=bint, guarded=bint, greed=int, fear=int, slots=int,
    most=int, gain=int, attacker=Minion, target=int, slot=int, is_early=bint,
)
cdef _choice(State state, int zeal, int whim, BotRandom rng)
@cython.locals(
    worth=cython.int[11], chosen=cython.int[11], count=cython.int[11], room=int, slot=int,
    crystals=int, cost=int, gain=int, spent=int, rest=int,
)
cdef int _spending(Side side, int whim, BotRandom rng) except -1
cdef int _trade(Minion attacker, Minion defender, int fear) noexcept
cdef int _loss(Minion minion, int blow, int threat) noexcept
cdef int _worth(int attack, int health, bint shield, bint taunt) noexcept
@cython.locals(force=int, minion=Minion)
cdef int _force(Side side) except? -1
@cython.locals(force=int, minion=Minion)
cdef int _ready_force(Side side, int turns) except? -1
cdef int _blur(int whim, BotRandom rng) except? -1
