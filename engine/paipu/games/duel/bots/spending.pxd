cimport cython

from paipu.games.duel.bots.judging cimport Judge, Style, is_win
from paipu.games.duel.rules.state cimport Minion, Side, State
from paipu.games.duel.rules.turns cimport legal

cdef object Cast, Power, Summon, reaches_neighbours, replace
cdef int FULL_BOARD, FULL_HAND, POWER_COST, _CARD, _KEPT_CARD, _KEPT_SPELL_CRYSTAL
cdef int _PLAIN_MINION, _OTHER_MINION, _SPELL


@cython.final
cdef class Play:
    cdef object action
    cdef State after
    cdef int gain, cost, places, order


@cython.locals(
    plays=list, power_gain=int, most=cython.longlong, total=cython.longlong, chosen=tuple,
    play=Play,
)
cpdef best_card(State state, tuple actions, Style style, Judge judge)
@cython.locals(mine=Side, most=int, now=int, gain=int)
cpdef tuple best_power(State state, tuple actions, Style style, Judge judge)
@cython.locals(actions=tuple)
cdef long long _most_to_gain(State state, Style style, Judge judge) except? -1
@cython.locals(
    mine=Side, now=int, board_minds_places=bint, plays=dict, slot=int, is_elsewhere=bint, gain=int,
    play=Play,
)
cdef list _plays(State state, tuple actions, Style style, Judge judge)
@cython.locals(gain=int, kept=int)
cdef int _card_gain(State state, action, Style style, Judge judge, int now) except? -1
@cython.locals(play=Play, mine=Side)
cdef Play _play(State state, action, int gain, Judge judge)
@cython.locals(first=Play, play=Play, after=State, now=int)
cdef Play _first(State state, tuple chosen, Style style, Judge judge)
@cython.locals(
    sets=dict, play=Play, chosen=tuple, best=tuple, crystals=int, room=int, left=tuple,
    total=cython.longlong, most=cython.longlong,
)
cdef tuple _best_set(Side side, list plays, int power_gain)
cdef int _worth_keeping(Side side, int slot, bint is_spell) except? -1
@cython.locals(found=bint, minion=Minion)
cdef bint _minds_places(Side side) except -1
cdef bint _reaches(str effects) except -1
