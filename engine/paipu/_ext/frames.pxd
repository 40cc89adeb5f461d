from libc.stdint cimport uint32_t

cpdef tuple sound_frames(bytes data, Py_ssize_t at, long long base, uint32_t largest, make)
