cimport cython

from paipu.core.model.state cimport BaseState


@cython.final
@cython.no_gc
cdef class State(BaseState):
    cdef readonly object rules, dealt, won
    cdef readonly tuple walls, hands, melds, origins, pungs, flowers, answers
    cdef readonly bytes river
    cdef readonly int seats, dealer, taken, replaced, phase, turn, tile, discarder, asked
    cdef readonly bint duplicate, after_kong

    @cython.locals(twin=State)
    cpdef State clone(self)
    cpdef int after(self, int seat) noexcept
    @cython.locals(wall=int)
    cpdef int tiles_left(self, int seat) except? -1
    cpdef next_tile(self, int seat, bint replacement)
    cpdef bint on_last_tile(self) except -1
