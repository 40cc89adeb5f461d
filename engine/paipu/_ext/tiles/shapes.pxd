from libc.stdint cimport uint64_t


cdef enum:  # `KNITTED` and `FOUR_AS_TWO_PAIRS`, for C
    WITH_KNITTED = 1
    WITH_FOUR_AS_TWO_PAIRS = 2


cpdef bint is_complete(bytes counts, int extras) except -1
cpdef bint completes(bytes counts, int tile, int extras) except -1
cpdef uint64_t shape_waits(bytes counts, int extras) except? 0
cpdef bint has_other_wait(bytes counts, int tile, int extras) except -1
cpdef list decompose(bytes counts, int extras)
