cimport cython

from paipu._ext.tiles.rows cimport discards_of
from paipu.core.model.state cimport BaseState
from paipu.pieces.claims cimport ClaimRound


@cython.final
@cython.no_gc
cdef class State(BaseState):
    cdef readonly object rules, dealt, won
    cdef readonly tuple walls, taken_by, hands, melds, origins, pungs, calls, flowers, declaring
    cdef readonly bytes river
    cdef readonly ClaimRound claims
    cdef readonly int seats, dealer, taken, replaced, phase, turn, tile, discarder
    cdef readonly bint duplicate, after_kong

    @cython.locals(twin=State)
    cpdef State clone(self)
    cpdef int after(self, int seat) noexcept
    cpdef bint is_asking(self) except -1
    cpdef bytes discards(self, int seat)
    cpdef int tiles_left(self, int seat) except? -1
    cpdef next_tile(self, int seat, bint replacement)
    cpdef bint on_last_tile(self) except -1
