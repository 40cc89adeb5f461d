cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.doudizhu.plays cimport (
    Catalogue, classify, is_allowed, is_bomb, kind_of, top_of,
)
from paipu.games.doudizhu.bots.hand_cost cimport hand_cost

cdef Catalogue _PLAYS
cdef int QUEEN, _OUT, _SURE, _SOLO, _PAIR
cdef uint64_t _EVEN_RANKS


cdef class Rollout:
    cdef uint64_t[3] hands
    cdef int[3] sizes
    cdef int landlord, variant, leader, turn, doublings, first_leader, first_turn
    cdef uint32_t to_beat, first_to_beat
    cdef public int most_doublings

    cpdef int outcome(self, tuple hands, uint64_t play) except? 0
    @cython.locals(stake=int)
    cdef int _play_out(self, uint64_t play) except? 0
    cdef tuple _plays(self, int seat, uint32_t over)
    cdef uint32_t _reading(self, int seat, uint64_t play) noexcept
    @cython.locals(plays=tuple, best=uint64_t, play=uint64_t, least=int, cost=int)
    cdef uint64_t _choice(self) except? 1
    @cython.locals(seat=int)
    cdef _begin(self, tuple hands)
    @cython.locals(seat=int)
    cdef bint _take(self, uint64_t play) noexcept
    cdef bint _allied(self, int seat, int other) noexcept
    cdef int _shortest_rival(self) noexcept
    @cython.locals(
        seat=int, shortest=int, rest=uint64_t, following=int, cost=int, partner_leads=bint,
        reading=uint32_t, kind=int, top=int, lets_out=bint, partner_next=bint,
    )
    cdef int _cost(self, uint64_t play) except? -9999
    @cython.locals(step=int, other=int, rival=bint)
    cdef bint _stands(self, uint32_t reading) except -1


cdef int _size(uint64_t counts) noexcept
