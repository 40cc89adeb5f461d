cdef tuple _LIMITS

cpdef int base_points(int han, int fu, int yakuman) except -1
