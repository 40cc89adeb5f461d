cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.tiles.counts cimport count_tiles, kinds_held, lowest_bit, sort_tiles
from paipu.games.mahjong.rules.reducer cimport apply, apply_in_place
from paipu.games.mahjong.rules.state cimport State

cdef object DrewReplacement, FlowerShown
cdef tuple TILES, _DRAWS
cdef int DRAWN, FIRST_FLOWER, HAND_SIZE

@cython.locals(state=State, events=list, seat=int, step=int)
cpdef tuple start(rules, setup, Chance chance, options=*)
cpdef int flowers_held(State state, int seat) except -1
@cython.locals(index=int, drew=tuple)
cpdef tuple draw(State state, int seat, bint replacement, Chance chance)
cdef tuple _draw_unknown(State state, int seat, bint replacement, Chance chance)
@cython.locals(tiles=tuple, seats=int, seat=int, share=int, own=tuple)
cdef _deal(rules, Chance chance)
cdef State _follow(State state, tuple following, list events)
