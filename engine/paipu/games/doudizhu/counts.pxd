cimport cython
from libc.stdint cimport uint64_t

cdef dict _ONE_OF
cdef object _LIMIT
cdef str RANKS

cpdef bint is_counts(value) except -1
@cython.locals(rank=str)
cpdef counts_in(str ranks)
@cython.locals(place=int, _=uint64_t)
cpdef str ranks_text(uint64_t counts)
@cython.locals(whole=uint64_t)
cpdef uint64_t without_rank(uint64_t counts, int rank) noexcept
