# cython: boundscheck=False, wraparound=False, cdivision=True
"""The winning shapes of mahjong: whether concealed tiles make one, and every way in which they do.

The pure twin describes a reading, and `extras`.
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

KNITTED = WITH_KNITTED
FOUR_AS_TWO_PAIRS = WITH_FOUR_AS_TWO_PAIRS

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
    int extras


cdef inline unsigned int sum_of_eight(uint64_t eight) noexcept:
    """The sum of eight counts, if it is under 256."""
    return eight * BYTES >> 56


cdef inline int load_counts(Held* held, bytes counts, unsigned int room, int extras) except -1:
    """Checks the tiles, and fills in all but `kinds` and `odd`."""
    cdef const unsigned char* slots = slots_of(counts)
    cdef uint64_t characters = eight_slots(slots), dots = eight_slots(slots + 9)
    cdef uint64_t bamboo = eight_slots(slots + 18), flowers = eight_slots(slots + KINDS)
    cdef uint64_t honours = eight_slots(slots + HONOURS) << 8
    cdef uint64_t nines = slots[8] | slots[17] << 8 | slots[26] << 16
    cdef uint64_t lift = (122 + room) * BYTES  # takes a count that is too high to 128 or more
    if 128 * BYTES & (
        characters | dots | bamboo | nines | honours | flowers
        | characters + lift | dots + lift | bamboo + lift
        | nines + lift | honours + lift | flowers + lift
    ):
        raise ValueError("a shape has at most five alike")
    held.in_suit[0] = sum_of_eight(characters) + slots[8]
    held.in_suit[1] = sum_of_eight(dots) + slots[17]
    held.in_suit[2] = sum_of_eight(bamboo) + slots[26]
    held.in_suit[3] = sum_of_eight(honours)
    held.size = sum_of_eight(characters + dots + bamboo + nines + honours + flowers)
    if held.size + room > FULL_HAND:
        raise ValueError("a hand has at most 14 tiles")
    memcpy(held.count, slots, SLOTS)
    held.extras = extras
    return 0


cdef void load_kinds(Held* held) noexcept:
    cdef int word
    held.kinds = kinds_in(held.count)
    held.odd = 0
    for word in range(5):
        held.odd |= eight_bits(eight_slots(held.count + 8 * word)) << 8 * word


cdef int load(Held* held, bytes counts, unsigned int room, int extras) except -1:
    load_counts(held, counts, room, extras)
    load_kinds(held)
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
        SPARE[held.in_suit[0]] | SPARE[held.in_suit[1]] << 2
        | SPARE[held.in_suit[2]] << 4 | SPARE[held.in_suit[3]] << 6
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
    if held.in_suit[3] < 5 or held.kinds != held.odd or not held.extras & WITH_KNITTED:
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


cdef inline bint is_seven_pairs(const Held* held) noexcept:
    return not held.odd and (held.extras & WITH_FOUR_AS_TWO_PAIRS or count_bits(held.kinds) == 7)


cdef inline bint holds_knit(const Held* held, int knit) noexcept:
    return not KNIT_BITS[knit] & ~held.kinds and held.extras & WITH_KNITTED


cdef bint has_shape(Held* held) noexcept:
    cdef int knit
    cdef bint found
    if held.kinds > ALL_KINDS:
        return False
    if is_pair_and_sets(held):
        return True
    for knit in range(6):
        if holds_knit(held, knit):
            change_knit(held, knit, -1)
            found = is_pair_and_sets(held)
            change_knit(held, knit, 1)
            if found:
                return True
    return held.size == FULL_HAND and (
        is_seven_pairs(held) or held.kinds == ORPHAN_BITS or is_honours_and_knitted(held)
    )


cdef inline bint may_be_pairs(const Held* held) noexcept:
    cdef uint64_t[3] counts
    memcpy(counts, held.count, sizeof(counts))
    return not BYTES & (counts[0] | counts[1] | counts[2])


cdef inline bint may_be_singles(const Held* held) noexcept:
    """Thirteen Orphans has seven honours or more; Honours and Knitted has five, all different."""
    cdef uint64_t honours
    memcpy(&honours, held.count + HONOURS, sizeof(honours))
    return held.in_suit[3] >= (7 if honours & ~BYTES else 5)


cdef inline bint counts_make_shape(Held* held) noexcept:
    """`has_shape` after `load_counts` alone. A few quick tests rule most hands out."""
    # A knitted straight takes three tiles from each suit, so it passes the test for sets.
    if suit_of_pair(held) < 0 and not may_be_pairs(held) and not may_be_singles(held):
        return False
    load_kinds(held)
    return has_shape(held)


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


cpdef list decompose(bytes counts, int extras):
    """Every reading of the tiles as a winning shape."""
    cdef Held held
    cdef int knit
    cdef list found = []
    load(&held, counts, 0, extras)
    if held.kinds > ALL_KINDS:
        return found
    read_pair_and_sets(&held, AS_SETS, found)
    for knit in range(6):
        if holds_knit(&held, knit):
            change_knit(&held, knit, -1)
            read_pair_and_sets(&held, AS_STRAIGHT, found)
            change_knit(&held, knit, 1)
    if held.size == FULL_HAND:
        if is_seven_pairs(&held):
            found.append(bytes([AS_PAIRS]))
        if held.kinds == ORPHAN_BITS:
            found.append(bytes([AS_ORPHANS]))
        if is_honours_and_knitted(&held):
            found.append(bytes([AS_SINGLES]))
    return found


cpdef bint is_complete(bytes counts, int extras) except -1:
    """Whether the tiles make a winning shape."""
    cdef Held held
    load_counts(&held, counts, 0, extras)
    return counts_make_shape(&held)


cpdef bint completes(bytes counts, int tile, int extras) except -1:
    """Whether the tiles and one more, `tile`, make a winning shape."""
    cdef Held held
    load_counts(&held, counts, 1, extras)
    if not 0 <= tile < SLOTS:
        raise ValueError("a tile's index is from 0 to 41")
    if tile >= KINDS:
        return False
    held.count[tile] += 1
    held.in_suit[tile // 9] += 1
    held.size += 1
    return counts_make_shape(&held)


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


cpdef uint64_t shape_waits(bytes counts, int extras) except? 0:
    """A bit, at its index, for each tile that completes the shape."""
    cdef Held held
    load(&held, counts, 1, extras)
    cdef uint64_t waits = 0, tiles = worth_trying(&held)
    while tiles:
        if has_shape_with(&held, lowest_bit(tiles)):
            waits |= tiles & (0 - tiles)
        tiles &= tiles - 1
    return waits


cpdef bint has_other_wait(bytes counts, int tile, int extras) except -1:
    """Whether any tile but this one completes the shape."""
    cdef Held held
    load(&held, counts, 1, extras)
    cdef uint64_t tiles = worth_trying(&held) & ~(ONE << tile if 0 <= tile < KINDS else 0)
    while tiles:
        if has_shape_with(&held, lowest_bit(tiles)):
            return True
        tiles &= tiles - 1
    return False
