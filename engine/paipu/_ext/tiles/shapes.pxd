from libc.stdint cimport uint64_t


cpdef bint is_complete(bytes counts) except -1
cpdef bint completes(bytes counts, int tile) except -1
cpdef uint64_t shape_waits(bytes counts) except? 0
cpdef bint has_other_wait(bytes counts, int tile) except -1
cpdef list decompose(bytes counts)
