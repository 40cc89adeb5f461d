from libc.stdint cimport uint64_t


cpdef int shanten(bytes counts, bytes laid, int extras) except -2
cpdef uint64_t useful(bytes counts, bytes laid, int extras) except? 0
