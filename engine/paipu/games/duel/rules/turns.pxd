cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.duel.tuples cimport Menu, new_menu
from paipu._ext.core.memo cimport Memo
from paipu.games.duel.rules.abilities.effects cimport damage, with_deaths
from paipu.games.duel.rules.state cimport Minion, Side, State

cdef object Attack, Discard, End, Power, Summon
cdef object Attacked, Damaged, Discarded, Drew, PowerUsed, Summoned, TurnEnded
cdef Memo _ATTACKS
cdef dict HEROES, KEYWORDS
cdef tuple _END, _POWER, _TURNS, _BEGINNINGS, _ENDINGS
cdef tuple _SUMMONS, _DISCARDS, _POWER_ON_MINE, _POWER_ON_THEIRS
cdef int FIRST_CRYSTALS, FULL_BOARD, FULL_HAND, HERO, MOST_CRYSTALS, NOBODY, POWER_COST

cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
cpdef random_action(State state, int seat, BotRandom rng)
@cython.locals(minions=int, slot=int, place=int, targets=int, by_size=tuple, minion=Minion)
cdef Menu _menu(State state, int seat)
cpdef tuple decide(State state, int seat, action, chance=*)
cpdef tuple action_of(events)
cdef int _next_crystals(Side side) except -1
cdef _draw(int seat, Side side)
cdef int _number(value) except -2
@cython.locals(slot=int)
cdef int _slot(int seat, Side mine, action) except -1
cdef tuple _discard(int seat, Side mine, action)
@cython.locals(slot=int, place=int, cost=int)
cdef tuple _summon(int seat, Side mine, action)
@cython.locals(place=int, target=int, attacker=Minion, defender=Minion)
cdef tuple _attack(State state, int seat, Side mine, Side theirs, action)
@cython.locals(names=tuple)
cdef _strike(State state, Minion striker, int seat, int place, list events)
@cython.locals(aim=int, minions=int, target=int)
cdef tuple _power(State state, int seat, Side mine, action)
