cimport cython

from paipu._ext.tiles.rows cimport discards_of
from paipu.core.model.state cimport BaseState
from paipu.pieces.claims cimport ClaimRound

cdef int DRAWS


@cython.final
@cython.no_gc
cdef class State(BaseState):
    cdef readonly object rules, arranged, dealt, ended, hand_drawn
    cdef readonly tuple first_points, points, wall, hands, kinds, melds, waits, wins, reading
    cdef readonly tuple open, pons, riichi, double_riichi, ippatsu, let_pass
    cdef readonly bytes river, marks
    cdef readonly ClaimRound claims
    cdef readonly int hand_number, round, honba, sticks, taken, replaced, kans, indicators_shown
    cdef readonly int phase, turn, drawn, offered, offerer, offered_as
    cdef readonly bint has_gaps, owes_stick, uninterrupted, after_kan

    cdef clear_table(self)
    @cython.locals(twin=State)
    cpdef State clone(self)
    cpdef int dealer(self) noexcept
    cpdef int seat_wind(self, int seat) noexcept
    cpdef int draws_left(self) noexcept
    cpdef bytes discards(self, int seat)
    cpdef bint is_first_turn(self) except -1
