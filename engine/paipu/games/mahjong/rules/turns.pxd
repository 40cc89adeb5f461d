cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.core.chance cimport Chance
from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.tiles.counts cimport fours_held, kinds_held, lowest_bit, sort_kinds
from paipu.games.mahjong.rules.claims cimport answer, choices, offer
from paipu.games.mahjong.rules.dealing cimport draw, flowers_held
from paipu.games.mahjong.rules.state cimport State
from paipu.games.mahjong.rules.payments cimport is_enough, self_drawn_score

cdef object PASS, WIN, Discard, Discarded, Tile
cdef tuple DISCARDS, KONGS, SEATS_OF, _DISCARDED
cdef int BLIND, DRAWN, MELDED, NO_TILE, FIRST_FLOWER

cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
@cython.locals(actions=tuple, kinds=uint64_t, _=int)
cpdef random_action(State state, int seat, BotRandom rng)
@cython.locals(tile=int)
cpdef tuple decide(State state, int seat, action, Chance chance)
cpdef tuple action_of(events)
@cython.locals(seat=int, _=int)
cdef int _acting(State state) noexcept
cdef bint _may_act(State state, int seat) noexcept
@cython.locals(actions=tuple, kongs=uint64_t, tile=int)
cdef tuple _besides_discards(State state, int seat)
cdef tuple _flowers(State state, int seat)
@cython.locals(hand=bytes, pungs=uint64_t)
cdef uint64_t _kongs(State state, int seat) except? 0
@cython.locals(hand=bytes, tile=int)
cdef int _sound_discard(State state, int seat, action) except -2
@cython.locals(actions=tuple, alike=list)
cdef _chosen(State state, int seat, action)
