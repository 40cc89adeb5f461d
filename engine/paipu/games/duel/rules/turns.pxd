cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.duel.selection cimport Selection
from paipu.games.duel.rules.abilities.effects cimport damage, with_deaths
from paipu.games.duel.rules.abilities.keywords cimport Keyword
from paipu.games.duel.action_table cimport (
    no_actions, offer_aimed_powers, offer_attacks, offer_discards, offer_end, offer_power,
    offer_summons,
)
from paipu.games.duel.rules.state cimport HeldCard, Minion, Side, State, has_place

cdef object Attack, Discard, End, Power, Summon
cdef object Attacked, Damaged, Discarded, Drew, PowerUsed, Summoned, TurnBegan, TurnEnded
cdef dict HEROES, KEYWORDS
cdef int FIRST_CRYSTALS, FULL_BOARD, FULL_HAND, HERO, MOST_CRYSTALS, NOBODY, POWER_COST

cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
cpdef random_action(State state, int seat, BotRandom rng)
@cython.locals(has_room=bint, affordable=int, attackers=int, power_ready=bint)
cdef Selection _legal_actions(State state, int seat)
@cython.locals(other=int)
cpdef tuple decide(State state, int seat, action, chance)
cpdef tuple action_of(events)
cdef int _next_crystals(Side side) except -1
cdef _draw(int seat, Side side)
cdef int _number(value) except -2
@cython.locals(slot=int)
cdef int _slot(int seat, Side mine, action) except -1
cdef tuple _discard(int seat, Side mine, action)
@cython.locals(slot=int, place=int, held=HeldCard)
cdef tuple _summon(int seat, Side mine, action)
@cython.locals(place=int, target=int, attacker=Minion, defender=Minion)
cdef tuple _attack(State state, int seat, Side mine, Side theirs, action)
@cython.locals(keyword=Keyword)
cdef _strike(State state, Minion striker, int seat, int place, list events)
@cython.locals(aimed=bint, aim=int, minions=int, target=int)
cdef tuple _power(State state, int seat, Side mine, action)
