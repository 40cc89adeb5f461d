cdef tuple _LIMITS
cdef int _MANGAN_BASE

cpdef int base_points(int han, int fu, int yakuman) except -1
