from libc.stdint cimport uint32_t

cpdef bytes frame_of(bytes payload, uint32_t count)
cpdef tuple read_head(bytes data, Py_ssize_t at)
cpdef tuple split_array(bytes body)
cpdef tuple sound_frames(bytes data, Py_ssize_t at, long long base, uint32_t largest, make)
cpdef tuple joined_frames(bytes data, Py_ssize_t at, bytes opening)
