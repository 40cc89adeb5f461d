from cpython.bytes cimport PyBytes_AS_STRING
from libc.stdint cimport uint64_t


cdef enum:
    SLOTS = 42
    KINDS = 34  # the slots that can form sets; the flowers follow
    HONOURS = 27  # the first slot after the three suits
    FULL_HAND = 14


cdef inline const unsigned char* slots_of(bytes counts) except NULL:
    if len(counts) != SLOTS:
        raise ValueError("counts have 42 slots")
    return <const unsigned char*>PyBytes_AS_STRING(counts)


cdef inline uint64_t eight_slots(const unsigned char* at) noexcept:
    # Compilers make this one load, and it holds for either byte order.
    return (
        <uint64_t>at[0] | <uint64_t>at[1] << 8 | <uint64_t>at[2] << 16 | <uint64_t>at[3] << 24
        | <uint64_t>at[4] << 32 | <uint64_t>at[5] << 40 | <uint64_t>at[6] << 48
        | <uint64_t>at[7] << 56
    )


cdef inline uint64_t eight_bits(uint64_t eight) noexcept:
    # The product lines up the low bit of each byte.
    return (eight & 0x0101010101010101ULL) * 0x0102040810204080ULL >> 56


cdef inline uint64_t kinds_in(const unsigned char* slots) noexcept:
    cdef uint64_t eight, low = 0x7F7F7F7F7F7F7F7FULL, kinds = 0
    cdef int word, first
    for word in range(6):
        first = min(8 * word, SLOTS - 8)
        eight = eight_slots(slots + first)
        kinds |= eight_bits(((eight & low) + low | eight) >> 7) << first
    return kinds


cpdef int lowest_bit(uint64_t bits) noexcept
cpdef bytes count_tiles(tiles)
cpdef int count_held(bytes counts) except -1
cpdef uint64_t kinds_held(bytes counts) except? 0
cpdef tuple sort_tiles(bytes counts, tuple tiles)
cpdef bytes with_tile(bytes counts, int tile)
cpdef bytes without_tile(bytes counts, int tile)
cpdef bytes fours_held(bytes counts)
cpdef bytes flowers_held(bytes counts)
cpdef int count_kinds(bytes counts) except -1
cpdef int nth_kind(bytes counts, int place) except -1
cpdef tuple sort_kinds(bytes counts, tuple tiles)
