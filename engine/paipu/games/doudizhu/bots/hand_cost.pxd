cimport cython
from libc.stdint cimport uint64_t

cdef int[15] _SOLO, _PAIR, _TRIO
cdef int[4] _SHORTEST
cdef int _BOMB, _ROCKET, ACE
cdef uint64_t JOKERS
cdef uint64_t[65521] _KNOWN

cpdef int hand_cost(uint64_t counts) noexcept
@cython.locals(
    key=uint64_t, known=uint64_t, rest=uint64_t, cards=uint64_t,
    least=int, width=int, start=int, top=int, length=int, kickers=int,
)
cdef int _least(uint64_t counts, int carried) noexcept
@cython.locals(cost=int, loose=cython.int[15], rank=int, copies=int, worst=int, _=int)
cdef int _without_runs(uint64_t counts, int carried) noexcept
