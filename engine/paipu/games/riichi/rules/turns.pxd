cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.tiles.counts cimport fours_held, without_tile
from paipu._ext.tiles.shanten cimport shanten
from paipu.games.riichi.event_cache cimport each_discard, only_seat, plain_discard, without_kind
from paipu.games.riichi.rules.claims cimport (
    action_of_answer,
    answer,
    barred_after_call,
    choices,
    offer,
)
from paipu.games.riichi.rules.reducer cimport Step
from paipu.games.riichi.rules.state cimport State
from paipu.games.riichi.rules.wins cimport tsumo_score

cdef object PASS, Answered, DeclareRiichi, Discard, Discarded, Tile
cdef tuple DISCARDS, TILES
cdef bytes KIND_OF
cdef int BLIND, CALLED, DRAWN, HAND_OVER, MOST_KANS

cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
cpdef tuple decide(State state, int seat, action, Chance chance)
@cython.locals(step=Step)
cpdef tuple act_in_place(State state, int seat, action, Chance chance)
cpdef tuple action_of(events)
@cython.locals(hand=bytes, discards=tuple)
cdef tuple _discards(State state, int seat)
@cython.locals(actions=tuple)
cdef tuple _besides_discards(State state, int seat)
@cython.locals(melds=tuple, barred=bytes, hand=bytes, kind=cython.uchar)
cdef tuple _discards_after_call(State state, int seat)
cdef bint _may_riichi(State state, int seat) except -1
@cython.locals(kinds=bytes, kans=tuple, pons=bytes, kind=cython.uchar)
cdef tuple _kans(State state, int seat)
@cython.locals(tile=int)
cdef int _terminal_kinds(bytes kinds) except -1
@cython.locals(tile=int, from_hand=bint, drawn=bint, is_due=bint)
cdef _discarded(State state, int seat, action)
@cython.locals(hand=bytes)
cdef bint _is_plainly_legal(State state, int seat, action) except -1
@cython.locals(actions=tuple, alike=list)
cdef _chosen(State state, int seat, action)
