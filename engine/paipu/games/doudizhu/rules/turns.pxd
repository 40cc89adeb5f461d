cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.core.chance cimport Chance
from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.doudizhu.hands cimport counts_of, mask_of, size_of, sorted_cards, take
from paipu._ext.doudizhu.plays cimport Catalogue, beats, classify
from paipu._ext.core.field cimport Field
from paipu._ext.core.memo cimport Memo
from paipu.games.doudizhu.rules.state cimport State

cdef Catalogue CATALOGUE
cdef object PASS, Pass, Passed, Play, Played
cdef tuple DECK, _TURNS, _PASSES, _CALLS
cdef Field _RANKS, _SUITS
cdef Memo _SMALL_PLAYS
cdef int NOBODY

cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
cpdef random_action(State state, int seat, BotRandom rng)
cpdef tuple decide(State state, int seat, action, Chance chance)
cpdef tuple action_of(events)
cdef tuple _call(State state, int seat, action, Chance chance)
@cython.locals(hand=uint64_t, counts=uint64_t, chosen=uint64_t, unchosen=uint64_t)
@cython.locals(cards=uint64_t, reading=uint32_t)
cdef uint64_t _cards_played(State state, int seat, play) except 0
cdef tuple _played(int seat, uint64_t cards)
