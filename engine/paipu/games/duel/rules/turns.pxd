cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu._ext.duel.selection cimport Selection
from paipu.games.duel.action_table cimport (
    aimed_summons, casts, no_actions, offer_aimed_powers, offer_attacks, offer_discards, offer_end,
    offer_power, offer_summons,
)
from paipu.games.duel.event_cache cimport turn_began, turn_ended
from paipu.games.duel.rules.aiming cimport aim_of, choices
from paipu.games.duel.rules.effects.effect cimport Script
from paipu.games.duel.rules.effects.heroes cimport Hero
from paipu.games.duel.rules.effects.resolution cimport Resolution, new_resolution
from paipu.games.duel.rules.effects.resolver cimport run, settle, strike
from paipu.games.duel.rules.effects.verbs cimport next_draw
from paipu.games.duel.rules.state cimport (
    Character, HeldCard, Minion, Side, State, has_place, with_place,
)

cdef object Attack, Cast, Discard, End, Power, Summon
cdef object Attacked, Discarded, PowerUsed, Summoned, TurnEnded
cdef dict HEROES
cdef int BOTH, FIRST_CRYSTALS, FULL_BOARD, FULL_HAND, HERO, MOST_CRYSTALS, NOBODY, POWER_COST

cpdef tuple to_act(State state)
@cython.locals(plays=list, plain=tuple)
cpdef tuple legal(State state, int seat)
cpdef random_action(State state, int seat, BotRandom rng)
@cython.locals(has_room=bint, affordable=int, attackers=int, hero=Hero)
cpdef Selection selected_actions(State state, int seat, list plays)
@cython.locals(unaimed=int, summons=list, slot=int, held=HeldCard, aims=int, targets=list)
cdef int _offer_effects(State state, Side mine, int affordable, list plays) except -1
cpdef tuple decide(State state, int seat, action, Chance chance)
cpdef tuple act_in_place(State state, int seat, action, Chance chance)
cpdef tuple action_of(events)
cdef _side_aimed_at(event)
cdef _end_turn(Resolution resolution, Side mine, Side theirs)
cdef int _next_crystals(Side side) except -1
cdef int _number(value) except -2
@cython.locals(slot=int)
cdef int _slot(int seat, Side mine, action) except -1
cdef _discard(Resolution resolution, Side mine, action)
@cython.locals(seat=int, state=State, slot=int, place=int, held=HeldCard, aims=int)
cdef _summon(Resolution resolution, Side mine, action)
@cython.locals(seat=int, slot=int, possible=list)
cdef _cast(Resolution resolution, Side mine, action)
@cython.locals(seat=int, turns=int, place=int, target=int, attacker=Minion, defender=Minion)
cdef _attack(Resolution resolution, Side mine, Side theirs, action)
@cython.locals(seat=int, target=int, aimed_at=Side, aim=Character, script=Script, hero=Hero)
cdef _power(Resolution resolution, Side mine, action)
cdef _seat_of(Character aim)
