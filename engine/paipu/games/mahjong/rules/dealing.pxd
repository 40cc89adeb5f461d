cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.tiles.counts cimport count_tiles, flowers_held, sort_tiles
from paipu.games.mahjong.event_cache cimport only_drew
from paipu.games.mahjong.rules.reducer cimport apply, apply_in_place
from paipu.games.mahjong.rules.state cimport State
from paipu.pieces.tiles.counts cimport is_flower

cdef object DrewReplacement, FlowerShown
cdef tuple TILES
cdef int DRAWN, HAND_SIZE

@cython.locals(state=State, events=list, seat=int, flowers=bytes)
cpdef tuple start(rules, setup, Chance chance, options=*)
@cython.locals(drew=tuple)
cpdef tuple draw(State state, int seat, bint replacement, Chance chance)
cdef tuple _draw_unknown(State state, int seat, bint replacement, Chance chance)
@cython.locals(tiles=tuple, seats=int, seat=int, share=int, own=tuple)
cdef _deal(rules, Chance chance)
cdef State _record(State state, tuple new, list events)
