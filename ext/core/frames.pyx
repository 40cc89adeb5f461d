# cython: auto_pickle=False, boundscheck=False, wraparound=False
"""Packs and reads frames, which in a store are a few bytes each. The twin has the layout."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from zlib import crc32

cdef enum:
    HEAD = 16

# The values of a msgpack array, end to end.
cdef struct Values:
    const char* start
    Py_ssize_t size
    uint32_t count

# What each byte adds to a CRC-32 when 0 to 7 more follow it. On a frame of a few hundred bytes,
# calling zlib would cost more than this does.
cdef uint32_t STEPS[8][256]


cdef load_steps():
    cdef int byte, later
    for byte in range(256):
        STEPS[0][byte] = crc32(bytes([byte]), 0xFFFFFFFF) ^ 0xFFFFFFFF
    for later in range(1, 8):
        for byte in range(256):
            step = STEPS[later - 1][byte]
            STEPS[later][byte] = STEPS[0][step & 0xFF] ^ step >> 8


load_steps()


cpdef bytes frame_of(bytes payload, uint32_t count):
    """One frame holding `count` msgpack values, given end to end in `payload`."""
    cdef int lead = 1 if count < 16 else 3 if count < 65536 else 5
    cdef uint32_t size = <uint32_t>(lead + len(payload))
    if <Py_ssize_t>size != lead + len(payload):
        raise OverflowError("a frame's length takes four bytes")
    cdef bytes frame = PyBytes_FromStringAndSize(NULL, HEAD + <Py_ssize_t>size)
    cdef unsigned char* head = <unsigned char*>PyBytes_AS_STRING(frame)
    cdef unsigned char* body = head + HEAD
    body[0] = 0x90 + count if lead == 1 else 0xDC if lead == 3 else 0xDD
    put_number(body + 1, lead - 1, count)
    memcpy(body + lead, PyBytes_AS_STRING(payload), len(payload))
    head[0] = 0x94
    head[1] = head[6] = head[11] = 0xCE
    put_number(head + 2, 4, size)
    put_number(head + 7, 4, checksum(head + 2, 4))
    put_number(head + 12, 4, checksum(body, size))
    return frame


cpdef tuple read_head(bytes data, Py_ssize_t at):
    """The body's length and checksum, if a whole and sound head stands at `at`."""
    cdef const unsigned char* head = head_at(data, at)
    return None if head == NULL else (number(head + 2, 4), number(head + 12, 4))


cpdef tuple split_array(bytes body):
    """The values of a msgpack array, end to end, and their count; `None` if it is no array."""
    cdef Values values
    if not split(body, len(body), &values):
        return None
    return values.start[:values.size], values.count


cpdef tuple sound_frames(bytes data, Py_ssize_t at, long long base, uint32_t largest, make):
    """`make(offset, payload, count)` of each sound frame from `at`, and where the last ends."""
    cdef Values values
    cdef Py_ssize_t end
    cdef list frames = []
    while end := end_of_frame(data, at, largest, &values):
        frames.append(make(base + at, values.start[:values.size], values.count))
        at = end
    return frames, at


cpdef tuple joined_frames(bytes data, Py_ssize_t at, bytes opening):
    """The payloads from `at` on as one, and their count.

    `None` unless all of that is sound frames, and no later one begins with `opening`.
    """
    cdef Values values
    cdef Py_ssize_t size = 0, marker = len(opening)
    cdef uint64_t count = 0
    cdef bytes room = PyBytes_FromStringAndSize(NULL, len(data))
    cdef char* joined = PyBytes_AS_STRING(room)
    while at := end_of_frame(data, at, len(data), &values):
        if count and values.size >= marker and not memcmp(values.start, <char*>opening, marker):
            break
        memcpy(joined + size, values.start, values.size)
        size, count = size + values.size, count + values.count
        if at == len(data):
            return joined[:size], count
    return None


cdef inline Py_ssize_t end_of_frame(
    bytes data, Py_ssize_t at, uint64_t largest, Values* values
) except -1:
    """0 unless a sound frame with some values in it stands at `at`."""
    cdef const unsigned char* head = head_at(data, at)
    if head == NULL:
        return 0
    cdef uint32_t size = number(head + 2, 4)
    if size > largest or size > <uint64_t>(len(data) - at - HEAD):
        return 0
    if not split(head + HEAD, size, values) or not values.count:
        return 0
    return at + HEAD + size if checksum(head + HEAD, size) == number(head + 12, 4) else 0


cdef inline const unsigned char* head_at(bytes data, Py_ssize_t at) except? NULL:
    if at < 0:
        raise ValueError("an offset is not negative")
    if len(data) - at < HEAD:
        return NULL
    cdef const unsigned char* head = <const unsigned char*>PyBytes_AS_STRING(data) + at
    if head[0] != 0x94 or head[1] != 0xCE or head[6] != 0xCE or head[11] != 0xCE:
        return NULL
    return head if checksum(head + 2, 4) == number(head + 7, 4) else NULL


cdef inline bint split(const unsigned char* body, Py_ssize_t size, Values* values) noexcept:
    cdef int kind = body[0] if size else 0
    cdef int lead = 1 if kind >> 4 == 9 else 3 if kind == 0xDC else 5 if kind == 0xDD else 0
    if not 0 < lead <= size:
        return False
    values.start, values.size = <const char*>body + lead, size - lead
    values.count = kind & 15 if lead == 1 else number(body + 1, lead - 1)
    return True


cdef inline uint32_t number(const unsigned char* data, int size) noexcept:
    cdef uint32_t value = 0
    cdef int place
    for place in range(size):
        value = value << 8 | data[place]
    return value


cdef inline void put_number(unsigned char* data, int size, uint32_t value) noexcept:
    cdef int place
    for place in range(size):
        data[place] = <unsigned char>(value >> 8 * (size - 1 - place))


cdef uint32_t checksum(const unsigned char* data, uint32_t size) noexcept:
    cdef uint32_t value = 0xFFFFFFFFU
    while size >= 8:
        value = (
            STEPS[4][value >> 24 ^ data[3]] ^ STEPS[3][data[4]] ^ STEPS[2][data[5]]
            ^ STEPS[1][data[6]] ^ STEPS[0][data[7]] ^ STEPS[7][(value ^ data[0]) & 0xFF]
            ^ STEPS[6][(value >> 8 ^ data[1]) & 0xFF] ^ STEPS[5][(value >> 16 ^ data[2]) & 0xFF]
        )
        data, size = data + 8, size - 8
    for place in range(size):
        value = STEPS[0][(value ^ data[place]) & 0xFF] ^ value >> 8
    return ~value
