# cython: boundscheck=False, wraparound=False, cdivision=True
"""The winning shapes of mahjong: whether concealed tiles make one, and every way in which they do.

The pure twin describes a reading.
"""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from paipu._ext.tiles.counts cimport (
    FULL_HAND, HONOURS, KINDS, SLOTS, eight_bits, eight_slots, kinds_in, lowest_bit, slots_of
)

from itertools import permutations

# Four sets and a pair, a knitted straight, Seven Pairs, Thirteen Orphans, Honours and Knitted.
AS_SETS, AS_STRAIGHT, AS_PAIRS, AS_ORPHANS, AS_SINGLES = range(5)
PUNG = 64

ORPHANS = (0, 8, 9, 17, 18, 26, *range(27, 34))
KNITS = tuple(
    tuple(9 * suit + first + step for suit, first in enumerate(firsts) for step in (0, 3, 6))
    for firsts in permutations(range(3))
)

# Sets of tiles, with a bit at each one's index.
cdef uint64_t ONE = 1
cdef uint64_t ALL_KINDS = (ONE << KINDS) - 1
cdef uint64_t SUITED = (ONE << HONOURS) - 1
cdef uint64_t ORPHAN_BITS = sum(2**tile for tile in ORPHANS)
cdef uint64_t[6] KNIT_BITS = [sum(2**tile for tile in knit) for knit in KNITS]

cdef uint64_t BYTES = 0x0101010101010101ULL
cdef char PUNG_CODE = PUNG
cdef unsigned char[16] SPARE = [count % 3 for count in range(16)]


cdef struct Held:
    unsigned char[SLOTS] count
    unsigned int[4] in_suit  # the honours are the fourth
    unsigned int size
    uint64_t kinds  # flowers included
    uint64_t odd  # the kinds held an odd number of times


cdef inline unsigned int sum_of_seven(const unsigned char* at) noexcept:
    return at[0] + at[1] + at[2] + at[3] + at[4] + at[5] + at[6]


cdef int load(Held* held, const unsigned char* slots, unsigned int room) except -1:
    cdef int suit, word
    cdef uint64_t crowded = 0
    held.in_suit[3] = sum_of_seven(slots + HONOURS)
    held.size = held.in_suit[3] + sum_of_seven(slots + KINDS) + slots[SLOTS - 1]
    for suit in range(3):
        held.in_suit[suit] = (
            sum_of_seven(slots + 9 * suit) + slots[9 * suit + 7] + slots[9 * suit + 8]
        )
        held.size += held.in_suit[suit]
    if held.size + room > FULL_HAND:
        raise ValueError("a hand has at most 14 tiles")
    memcpy(held.count, slots, SLOTS)
    held.kinds = kinds_in(slots)
    held.odd = 0
    for word in range(5):
        held.odd |= eight_bits(eight_slots(slots + 8 * word)) << 8 * word
        crowded |= eight_slots(slots + 8 * word) + (10 + room) * BYTES
    if crowded & 16 * BYTES or max(slots[40], slots[41]) + room > 5:
        raise ValueError("a shape has at most five alike")
    return 0


cdef inline void change(Held* held, int tile, int by) noexcept:
    held.count[tile] += by
    held.in_suit[tile // 9] += by
    held.size += by
    held.odd ^= ONE << tile
    held.kinds = held.kinds & ~(ONE << tile) | <uint64_t>(held.count[tile] > 0) << tile


cdef inline void change_knit(Held* held, int knit, int by) noexcept:
    cdef uint64_t tiles = KNIT_BITS[knit]
    while tiles:
        change(held, lowest_bit(tiles), by)
        tiles &= tiles - 1


cdef inline int suit_of_pair(const Held* held) noexcept:
    """The one suit with two tiles to spare once the others are all in threes, or -1."""
    cdef unsigned int spare = (
        held.in_suit[0] % 3 | held.in_suit[1] % 3 << 2
        | held.in_suit[2] % 3 << 4 | held.in_suit[3] % 3 << 6
    )
    return 0 if spare == 2 else 1 if spare == 8 else 2 if spare == 32 else 3 if spare == 128 else -1


cdef inline bint all_in_sets(const Held* held, int suit) noexcept:
    # Three like chows are also three pungs, so only what is left over from threes starts chows.
    cdef int tile, left, faults = 0, ending = 0, passing = 0
    if suit == 3:
        for tile in range(HONOURS, KINDS):
            faults |= SPARE[held.count[tile]]
        return not faults
    for tile in range(9 * suit, 9 * suit + 9):
        left = held.count[tile] - ending - passing
        faults |= left
        ending, passing = passing, SPARE[left & 15]
    return (faults < 0) + ending + passing == 0


cdef inline int rank_for_threes(const Held* held, int suit) noexcept:
    """The ranks of any set sum to a multiple of three. This is what the suit lacks of that."""
    cdef const unsigned char* count = held.count + 9 * suit
    return <unsigned int>(2 * (count[1] + count[4] + count[7]) + count[2] + count[5] + count[8]) % 3


cdef inline uint64_t possible_pairs(const Held* held, int suit) noexcept:
    if suit == 3:
        return held.kinds & ~SUITED
    # In threes, taking two of a rank away is the same as adding one.
    return held.kinds & <uint64_t>0b1001001 << 9 * suit + rank_for_threes(held, suit)


cdef bint is_pair_and_sets(Held* held) noexcept:
    cdef int suit, pair, paired = suit_of_pair(held)
    cdef bint found
    if paired < 0:
        return False
    cdef uint64_t pairs = possible_pairs(held, paired)
    while pairs:
        pair = lowest_bit(pairs)
        pairs &= pairs - 1
        if held.count[pair] >= 2:
            held.count[pair] -= 2
            found = all_in_sets(held, paired)
            held.count[pair] += 2
            if found:
                for suit in range(4):
                    found &= suit == paired or all_in_sets(held, suit)
                return found
    return False


cdef inline bint is_honours_and_knitted(const Held* held) noexcept:
    cdef int knit
    if held.in_suit[3] < 5 or held.kinds != held.odd:
        return False
    for knit in range(6):
        if not held.kinds & SUITED & ~KNIT_BITS[knit]:
            return count_bits(held.kinds) == FULL_HAND
    return False


cdef inline int count_bits(uint64_t bits) noexcept:
    cdef int count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


cdef bint has_shape(Held* held) noexcept:
    cdef int knit
    cdef bint found
    if held.kinds > ALL_KINDS:
        return False
    if is_pair_and_sets(held):
        return True
    for knit in range(6):
        if not KNIT_BITS[knit] & ~held.kinds:
            change_knit(held, knit, -1)
            found = is_pair_and_sets(held)
            change_knit(held, knit, 1)
            if found:
                return True
    return held.size == FULL_HAND and (
        not held.odd or held.kinds == ORPHAN_BITS or is_honours_and_knitted(held)
    )


cdef int read_sets(
    unsigned char* count, uint64_t kinds, char* reading, int size, list found
) except -1:
    """Adds every way to go on from `size` bytes of a reading, with the tiles of `kinds`."""
    cdef int pungs, chows, place, tile
    cdef uint64_t used_up
    if not kinds:
        found.append(PyBytes_FromStringAndSize(reading, size))
        return 0
    tile = lowest_bit(kinds)
    for pungs in range(1, -1, -1):
        chows = count[tile] - 3 * pungs
        if chows < 0:
            continue
        if chows and (
            tile >= HONOURS or tile % 9 > 6 or min(count[tile + 1], count[tile + 2]) < chows
        ):
            continue
        if pungs:
            reading[size] = PUNG_CODE + tile
        for place in range(chows):
            reading[size + pungs + place] = tile
        count[tile + 1] -= chows
        count[tile + 2] -= chows
        used_up = 1 | (count[tile + 1] == 0) << 1 | (count[tile + 2] == 0) << 2
        read_sets(count, kinds & ~(used_up << tile), reading, size + pungs + chows, found)
        count[tile + 1] += chows
        count[tile + 2] += chows
    return 0


cdef int read_pair_and_sets(Held* held, char shape, list found) except -1:
    cdef char[6] reading  # fourteen tiles hold at most four sets
    cdef int pair, paired = suit_of_pair(held)
    if paired < 0:
        return 0
    reading[0] = shape
    cdef uint64_t kinds, pairs = possible_pairs(held, paired)
    while pairs:
        pair = lowest_bit(pairs)
        pairs &= pairs - 1
        if held.count[pair] >= 2:
            reading[1] = pair
            held.count[pair] -= 2
            kinds = held.kinds ^ <uint64_t>(held.count[pair] == 0) << pair
            read_sets(held.count, kinds, reading, 2, found)
            held.count[pair] += 2
    return 0


cpdef list decompose(bytes counts):
    """Every reading of the tiles as a winning shape."""
    cdef Held held
    cdef int knit
    cdef list found = []
    load(&held, slots_of(counts), 0)
    if held.kinds > ALL_KINDS:
        return found
    read_pair_and_sets(&held, AS_SETS, found)
    for knit in range(6):
        if not KNIT_BITS[knit] & ~held.kinds:
            change_knit(&held, knit, -1)
            read_pair_and_sets(&held, AS_STRAIGHT, found)
            change_knit(&held, knit, 1)
    if held.size == FULL_HAND:
        if not held.odd:
            found.append(bytes([AS_PAIRS]))
        if held.kinds == ORPHAN_BITS:
            found.append(bytes([AS_ORPHANS]))
        if is_honours_and_knitted(&held):
            found.append(bytes([AS_SINGLES]))
    return found


cpdef bint is_complete(bytes counts) except -1:
    """Whether the tiles make a winning shape."""
    cdef Held held
    load(&held, slots_of(counts), 0)
    return has_shape(&held)


cpdef bint completes(bytes counts, int tile) except -1:
    """Whether the tiles and one more, `tile`, make a winning shape."""
    cdef Held held
    load(&held, slots_of(counts), 1)
    if not 0 <= tile < SLOTS:
        raise ValueError("a tile's index is from 0 to 41")
    return tile < KINDS and has_shape_with(&held, tile)


cdef uint64_t worth_trying(Held* held) noexcept:
    """Tiles among which all the waits must be."""
    cdef uint64_t lacking, ranks, tiles = 0, suited = held.kinds & SUITED
    cdef uint64_t touching = held.kinds | (suited << 1 | suited >> 1) & SUITED
    cdef int suit, paired, knit
    for suit in range(4):
        held.in_suit[suit] += 1
        paired = suit_of_pair(held)
        held.in_suit[suit] -= 1
        ranks = 511
        if suit < 3 and paired != suit:
            ranks = 0b1001001 << rank_for_threes(held, suit)
        tiles |= touching & ranks * (paired >= 0) << 9 * suit
    for knit in range(6):
        lacking = KNIT_BITS[knit] & ~held.kinds
        if not lacking & (lacking - 1):
            tiles |= lacking or touching
    if not held.odd & (held.odd - 1):  # six pairs
        tiles |= held.odd
    if held.in_suit[3] >= 4 and count_bits(held.odd) >= 11:  # orphans, or honours and knitted
        tiles = ALL_KINDS
    return tiles & ALL_KINDS


cdef inline bint has_shape_with(Held* held, int tile) noexcept:
    change(held, tile, 1)
    cdef bint found = has_shape(held)
    change(held, tile, -1)
    return found


cpdef uint64_t shape_waits(bytes counts) except? 0:
    """A bit, at its index, for each tile that completes the shape."""
    cdef Held held
    load(&held, slots_of(counts), 1)
    cdef uint64_t waits = 0, tiles = worth_trying(&held)
    while tiles:
        if has_shape_with(&held, lowest_bit(tiles)):
            waits |= tiles & (0 - tiles)
        tiles &= tiles - 1
    return waits


cpdef bint has_other_wait(bytes counts, int tile) except -1:
    """Whether any tile but this one completes the shape."""
    cdef Held held
    load(&held, slots_of(counts), 1)
    cdef uint64_t tiles = worth_trying(&held) & ~(ONE << tile if 0 <= tile < KINDS else 0)
    while tiles:
        if has_shape_with(&held, lowest_bit(tiles)):
            return True
        tiles &= tiles - 1
    return False
