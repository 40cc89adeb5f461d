# cython: auto_pickle=False, boundscheck=False, wraparound=False
"""Reads a run of sound frames, which in a store are a few bytes each. The twin has the layout."""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint32_t, uint64_t

cdef object crc32
from zlib import crc32

cdef enum:
    HEAD = 16
    SHORT = 128  # bytes: up to this, a call to zlib costs more than the checksum itself

# What each byte adds to a CRC-32, read off zlib.
cdef uint32_t STEPS[256]
STEPS[:] = [crc32(bytes([byte]), 0xFFFFFFFF) ^ 0xFFFFFFFF for byte in range(256)]


cpdef tuple sound_frames(bytes data, Py_ssize_t at, long long base, uint32_t largest, make):
    """`make(offset, payload, count)` of each sound frame from `at`, and where the last ends."""
    cdef Py_ssize_t end = len(data), lead
    cdef const unsigned char* head
    cdef const unsigned char* body
    cdef uint32_t size, count
    cdef list frames = []
    if at < 0:
        raise ValueError("an offset is not negative")
    while end - at > HEAD:
        head = <const unsigned char*>data + at
        body, size = head + HEAD, number(head + 2, 4)
        if head[0] != 0x94 or head[1] != 0xCE or head[6] != 0xCE or head[11] != 0xCE:
            break
        if size > largest or size > <uint64_t>(end - at - HEAD):
            break
        lead = 1 if body[0] >> 4 == 9 else 3 if body[0] == 0xDC else 5 if body[0] == 0xDD else 0
        if not 0 < lead <= size:
            break
        count = body[0] & 15 if lead == 1 else number(body + 1, lead - 1)
        if not count or checksum(head + 2, 4) != number(head + 7, 4):
            break
        if checksum(body, size) != number(head + 12, 4):
            break
        payload = PyBytes_FromStringAndSize(<const char*>body + lead, size - lead)
        frames.append(make(base + at, payload, count))
        at += HEAD + size
    return frames, at


cdef inline uint32_t number(const unsigned char* data, int size) noexcept:
    cdef uint32_t value = 0
    cdef int place
    for place in range(size):
        value = value << 8 | data[place]
    return value


cdef inline uint32_t checksum(const unsigned char* data, uint32_t size) except? 0:
    cdef uint32_t value = 0xFFFFFFFFU, place
    if size > SHORT:
        return crc32(PyBytes_FromStringAndSize(<const char*>data, size))
    for place in range(size):
        value = STEPS[(value ^ data[place]) & 0xFF] ^ value >> 8
    return ~value
