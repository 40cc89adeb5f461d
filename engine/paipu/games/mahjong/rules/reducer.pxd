cimport cython

from paipu._ext.tiles.counts cimport count_tiles, with_tile, without_tile
from paipu.games.mahjong.rules.state cimport State

cdef object Answered, Asked, Dealt, Discarded, Drew, DrewReplacement, Exhausted, FlowerDeclared
cdef object FlowersCalled, FlowersKept
cdef object FlowerShown, KongAdded, KongConcealed, Melded, WallFilled, Won
cdef tuple NO_ANSWERS, TILES, _BITS, _BYTES, _DISCARDS
cdef dict _MELDS
cdef int ADDED, BLIND, DISCARDED, DRAWN, MELDED, OVER, NO_TILE, NOBODY, FIRST_FLOWER

cpdef State apply(State state, event)
@cython.locals(seat=int, seats=tuple)
cpdef State apply_in_place(State state, event)
cdef _enter(State state, int phase, int turn, int tile)
cdef _deal(State state, dealt)
@cython.locals(hand=bytes)
cdef _draw(State state, int seat, tile, bint replacement)
cdef _discard(State state, int seat, int tile)
cdef _answer(State state, int seat, answered)
@cython.locals(kind=str)
cdef _claim(State state, int seat, meld)
cdef _take_discard(State state, int seat)
@cython.locals(hand=bytes, kind=str, lowest=int, step=int, place=int)
cdef _lay(State state, int seat, meld, origin)
cdef _set_aside(State state, int seat, int tile)
cdef _conceal_kong(State state, int seat, int tile)
cdef _add_to_pung(State state, int seat, int tile)
cdef _change_meld(State state, int seat, old, fresh)
cdef _win(State state, int seat, won)
cdef tuple _with(tuple by_seat, int seat, value)
