cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.tiles.counts cimport count_tiles, with_tile, without_tile
from paipu._ext.tiles.rows cimport append_discard, append_tile
from paipu.games.riichi.event_cache cimport kinds_of
from paipu.games.riichi.rules.state cimport State
from paipu.games.riichi.rules.waits cimport is_wait, waits_of
from paipu.pieces.by_seat cimport with_seat
from paipu.pieces.claims cimport ClaimRound

cdef object Answered, Asked, Called, Discarded, Drew, DrewReplacement
cdef bytes KIND_OF
cdef ClaimRound NO_CLAIMS
cdef int ADDED, AS_DRAWN, BLIND, CALLED, CONCEALED, DISCARDED, DRAWN, NO_TILE, NOBODY, TAKEN


@cython.final
@cython.no_gc
cdef class Step:
    cdef readonly State state
    cdef readonly Chance chance
    cdef readonly list events

    cpdef add(self, event)


cpdef State apply(State state, event)
cpdef State apply_in_place(State state, event)
cdef _deal(State state, dealt)
cdef _draw(State state, int seat, tile, bint replacement)
cdef _discard(State state, int seat, int tile, int mark)
cdef _declare_riichi(State state, int seat, declared)
@cython.locals(kind=str, last=int)
cdef _call(State state, int seat, called)
cdef _conceal_kan(State state, int seat, tuple tiles)
cdef _add_to_pon(State state, int seat, tile)
cdef _offer(State state, int phase, int seat, int tile)
@cython.locals(seat=int)
cdef _close_offer(State state)
cdef _interrupt(State state)
cdef _lay(State state, int seat, meld, tuple own)
cdef _take(State state, int seat, int tile)
cdef _give_up(State state, int seat, int tile)
cdef _hold(State state, int seat, bytes hand)
cdef _pay(State state, tuple payments)
