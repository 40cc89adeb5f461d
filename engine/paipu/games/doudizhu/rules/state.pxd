cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu.core.model.state cimport BaseState

cdef dict VARIANTS

cpdef int next_seat(int seat) noexcept
cpdef tuple with_seat(tuple by_seat, int seat, value)


@cython.final
@cython.no_gc
cdef class State(BaseState):
    cdef readonly object rules, last, previous, earlier
    cdef readonly tuple redeals, dealt, unknown, kitty, bids
    cdef readonly uint64_t hand_0, hand_1, hand_2
    cdef readonly int variant, turn, bid, landlord, leader, winner
    cdef readonly int bombs, landlord_plays, peasant_plays
    cdef readonly uint32_t to_beat
    cdef readonly bint has_house_rules, is_shown
    cdef readonly tuple calls, to_double, doubles
    cdef readonly int caller, robs, wild, stacked_wild, soft_bombs

    cpdef uint64_t hand(self, int seat) noexcept
    cpdef void set_hand(self, int seat, uint64_t cards) noexcept
    @cython.locals(twin=State)
    cpdef State clone(self)


cdef bint _has_house_rules(rules) except -1
