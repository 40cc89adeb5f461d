# cython: boundscheck=False, wraparound=False, cdivision=True
"""How far concealed mahjong tiles are from a winning shape.

The pure twin describes the method and its words of ways. Here a suit is also packed into a word,
with four bits to a rank, so that its nine counts are tested and added at once.
"""

from libc.stdint cimport uint16_t, uint64_t

from paipu._ext.tiles.counts cimport FULL_HAND, KINDS, eight_slots, slots_of
from paipu._ext.tiles.shapes cimport WITH_FOUR_AS_TWO_PAIRS, WITH_KNITTED

cdef enum:
    LANE = 13
    NO_WAY = 63  # as a shift: four sets with eleven missing, which no hand does worse than
    CACHE_BITS = 16

cdef uint64_t ONE = 1
cdef uint64_t RANKS = 0x111111111ULL  # one of each rank
cdef uint64_t BYTES = 0x0101010101010101ULL
cdef uint64_t KNIT = 0x001001001ULL  # 1, 4 and 7
cdef uint64_t TERMINALS = 0x100000001ULL
cdef uint64_t IS_HONOURS = ONE << 36
cdef int[6][3] KNITS = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
# Of using so many of a rank, by how many are laid and held. It is a shift written as a product, so
# that a factor of 0 can rule a choice out.
cdef uint64_t[8][8][5] COSTS = [
    [[(used + laid <= 4) << max(used - held, 0) for used in range(5)] for held in range(8)]
    for laid in range(8)
]


cdef struct Suits:
    uint64_t[4] held  # the honours are the fourth
    uint64_t[4] laid
    int size
    int extras


cdef struct Ways:
    uint64_t bare
    uint64_t paired


cdef struct Shifts:
    uint64_t key  # 0 while the place is empty
    unsigned char[5] bare
    unsigned char[5] paired


# Suits already worked out, 1.6 MB in all. They are kept in the order that they were met, and found
# through `places`, so that a new process touches few pages. A new one replaces the oldest.
cdef Shifts[1 << CACHE_BITS] cache
cdef uint16_t[1 << CACHE_BITS] places
cdef uint16_t newest = 0


cdef inline int total(uint64_t ranks) noexcept:
    """The sum of a packed suit's counts, if it is under 16."""
    return ranks * RANKS >> 32 & 15


cdef inline uint64_t present(uint64_t ranks) noexcept:
    return (ranks | ranks >> 1 | ranks >> 2) & RANKS


cdef inline int fewest_missing(uint64_t ways, int sets) noexcept:
    cdef uint64_t lane = ways >> LANE * sets | ONE << LANE
    # Counts the bits below the lowest that is set, with no branch to mispredict.
    lane = (lane & (0 - lane)) - 1
    lane -= lane >> 1 & 0x5555
    return total((lane & 0x3333) + (lane >> 2 & 0x3333))


cdef inline unsigned char best_shift(uint64_t ways, int sets) noexcept:
    cdef int missing = fewest_missing(ways, sets)
    return LANE * sets + missing if missing < LANE else NO_WAY


cdef inline Ways use(Ways ways, const uint64_t* cost, int chows) noexcept:
    """Gives a rank's tiles to this many chows, and perhaps to a pung or the pair besides."""
    cdef Ways after = Ways(0, 0)
    if chows <= 4:
        after = Ways(ways.bare * cost[chows], ways.paired * cost[chows])
    if chows <= 2:
        after.paired |= ways.bare * cost[chows + 2]
    if chows <= 1:
        after.bare |= ways.bare * cost[chows + 3] << LANE
        after.paired |= ways.paired * cost[chows + 3] << LANE
    return after


cdef inline Ways start(
    const Ways* by_ending, const uint64_t* cost, int passing, int starting
) noexcept:
    cdef Ways none = use(by_ending[0], cost, passing + starting)
    cdef Ways one = use(by_ending[3], cost, passing + starting + 1)
    cdef Ways two = use(by_ending[6], cost, passing + starting + 2)
    cdef Ways either = Ways(none.bare | one.bare | two.bare, none.paired | one.paired | two.paired)
    return with_sets(either, starting)


cdef inline Ways with_sets(Ways ways, int sets) noexcept:
    return Ways(ways.bare << LANE * sets, ways.paired << LANE * sets)


cdef inline const uint64_t* cost_of(uint64_t held, uint64_t laid, int rank) noexcept:
    return COSTS[laid >> 4 * rank & 7][held >> 4 * rank & 7]


cdef Ways ways_of_suit(uint64_t held, uint64_t laid) noexcept:
    cdef Ways[2][9] turns  # before and after a rank, at 3 * chows ending + chows passing
    cdef Ways* ways = turns[0]
    cdef Ways* after = turns[1]
    cdef const uint64_t* cost
    cdef int rank, chows, starting
    # No chow passes through the first rank, or ends before the third.
    cost = cost_of(held, laid, 0)
    for chows in range(3):
        after[chows] = with_sets(use(Ways(1, 0), cost, chows), chows)
    cost = cost_of(held, laid, 1)
    for chows in range(3):
        for starting in range(3):
            used = use(after[chows], cost, chows + starting)
            ways[3 * chows + starting] = with_sets(used, starting)
    for rank in range(2, 7):
        cost = cost_of(held, laid, rank)
        start_any(after, ways, cost, 0)
        start_any(after + 3, ways + 1, cost, 1)
        start_any(after + 6, ways + 2, cost, 2)
        ways, after = after, ways
    # Nor does one start on the last two.
    cost = cost_of(held, laid, 7)
    for chows in range(3):
        after[3 * chows] = start(ways + chows, cost, chows, 0)
    cost = cost_of(held, laid, 8)
    return start(after, cost, 0, 0)


cdef inline void start_any(
    Ways* after, const Ways* by_ending, const uint64_t* cost, int passing
) noexcept:
    after[0] = start(by_ending, cost, passing, 0)
    after[1] = start(by_ending, cost, passing, 1)
    after[2] = start(by_ending, cost, passing, 2)


cdef Ways ways_of_honours(uint64_t held, uint64_t laid) noexcept:
    cdef Ways ways = Ways(1, 0)
    cdef const uint64_t* cost
    cdef int rank
    for rank in range(7):
        cost = cost_of(held, laid, rank)
        ways = use(ways, cost, 0)
    return ways


cdef void work_out(Shifts* shifts, uint64_t held, uint64_t laid, bint honours) noexcept:
    cdef Ways ways = ways_of_honours(held, laid) if honours else ways_of_suit(held, laid)
    cdef int sets
    for sets in range(5):
        shifts.bare[sets] = best_shift(ways.bare, sets)
        shifts.paired[sets] = best_shift(ways.paired, sets)


cdef inline const Shifts* shifts_of(uint64_t held, uint64_t laid, bint honours) noexcept:
    global newest
    # A count needs three bits. The laid ones go in the spare fourth bits and above the held.
    cdef uint64_t low = laid & 3 * RANKS
    cdef uint64_t key = (
        held | (laid & 4 * RANKS) << 1 | IS_HONOURS << honours
        | (low & 0xFFFFF | low >> 18 & 0xCCCC) << 38
    )
    cdef uint16_t* place = &places[key * 0x9E3779B97F4A7C15ULL >> 64 - CACHE_BITS]
    if cache[place[0]].key != key:
        newest += 1
        place[0] = newest
        work_out(&cache[newest], held, laid, honours)
        cache[newest].key = key
    return &cache[place[0]]


cdef inline uint64_t shifted(uint64_t ways, const unsigned char* by) noexcept:
    return ways << by[0] | ways << by[1] | ways << by[2] | ways << by[3] | ways << by[4]


cdef int missing_from_sets(const Suits* suits, int sets) noexcept:
    cdef uint64_t bare = 1, paired = 0
    cdef const Shifts* shifts
    cdef int suit
    for suit in range(4):
        shifts = shifts_of(suits.held[suit], suits.laid[suit], suit == 3)
        paired = shifted(paired, shifts.bare) | shifted(bare, shifts.paired)
        bare = shifted(bare, shifts.bare)
    return fewest_missing(paired, sets)


cdef inline int kept_by_pairs_or_orphans(const Suits* suits) noexcept:
    cdef int suit, pairs = 0, singles = 0, orphans = 0
    cdef uint64_t held, doubled = 0
    for suit in range(4):
        held = suits.held[suit]
        pairs += total(held >> 1 & 3 * RANKS)
        singles += total(held & RANKS)
        if suit < 3:
            held &= 7 * TERMINALS
        orphans += total(present(held))
        doubled |= held & 6 * RANKS
    if not suits.extras & WITH_FOUR_AS_TWO_PAIRS:
        pairs = singles = 0
        for suit in range(4):
            held = present(suits.held[suit] & 6 * RANKS)
            pairs += total(held)
            singles += total(present(suits.held[suit]) - held)
    return max(2 * pairs + min(singles, 7 - pairs), orphans + (doubled != 0))


cdef inline int missing_beside_knit(const Suits* suits, int knit, int sets) noexcept:
    cdef Suits rest = suits[0]
    cdef uint64_t ranks
    cdef int suit
    for suit in range(3):
        ranks = KNIT << 4 * KNITS[knit][suit]
        if rest.laid[suit] & 4 * ranks:
            return FULL_HAND
        rest.held[suit] -= present(rest.held[suit]) & ranks
        rest.laid[suit] += ranks
    return missing_from_sets(&rest, sets)


cdef int missing_tiles(const Suits* suits, int sets) noexcept:
    cdef int[6] knitted
    cdef uint64_t held
    cdef uint64_t[3] thirds  # how many a suit has of 147, of 258 and of 369
    cdef int suit, knit, most = 0, fewest = missing_from_sets(suits, sets)
    if sets == 4:
        fewest = min(fewest, FULL_HAND - kept_by_pairs_or_orphans(suits))
    if sets < 3 or not suits.extras & WITH_KNITTED:
        return fewest
    for suit in range(3):
        held = present(suits.held[suit])
        thirds[suit] = held + (held >> 12) + (held >> 24)
    for knit in range(6):
        knitted[knit] = 15 & (
            (thirds[0] >> 4 * KNITS[knit][0])
            + (thirds[1] >> 4 * KNITS[knit][1])
            + (thirds[2] >> 4 * KNITS[knit][2])
        )
        most = max(most, knitted[knit])
    if sets == 4:
        fewest = min(fewest, FULL_HAND - most - total(present(suits.held[3])))
    if 9 - most >= fewest:
        return fewest
    for knit in range(6):
        if 9 - knitted[knit] < fewest:
            fewest = min(fewest, 9 - knitted[knit] + missing_beside_knit(suits, knit, sets - 3))
    return fewest


cdef inline uint64_t packed(uint64_t eight) noexcept:
    """Eight bytes as eight ranks of four bits."""
    eight = (eight | eight >> 4) & 0x00FF00FF00FF00FFULL
    eight = (eight | eight >> 8) & 0x0000FFFF0000FFFFULL
    return (eight | eight >> 16) & 0xFFFFFFFFULL


cdef inline uint64_t over_four(uint64_t eight) noexcept:
    return (eight + 123 * BYTES | eight) & 128 * BYTES


cdef int load(Suits* suits, bytes counts, bytes laid, int extras) except -1:
    cdef const unsigned char* slots = slots_of(counts)
    cdef unsigned char tile
    cdef uint64_t eight, ninth, summed = eight_slots(slots + KINDS)
    cdef uint64_t faults = summed & ~BYTES
    cdef int suit, size
    for suit in range(4):
        eight, ninth = eight_slots(slots + 9 * suit), slots[9 * suit + 8]
        if suit == 3:
            eight, ninth = eight << 8 >> 8, 0
        faults |= over_four(eight) | over_four(ninth)
        summed += eight + ninth
        suits.held[suit] = packed(eight) | ninth << 32
        suits.laid[suit] = 0
    suits.extras = extras
    suits.size = size = summed * BYTES >> 56
    if faults or size > FULL_HAND or len(laid) > 4 * (4 - size // 3):
        raise ValueError("no hand has these tiles")
    for tile in laid:
        if tile >= KINDS or copies(suits, tile) == 4:
            raise ValueError("no hand has these tiles")
        suits.laid[tile // 9] += ONE << 4 * (tile % 9)
    return 0


cdef inline int copies(const Suits* suits, int tile) noexcept:
    return suits.held[tile // 9] + suits.laid[tile // 9] >> 4 * (tile % 9) & 15


cpdef int shanten(bytes counts, bytes laid, int extras) except -2:
    """-1 if complete, 0 if ready, and so on. `laid` lists the index of each tile in a meld."""
    cdef Suits suits
    load(&suits, counts, laid, extras)
    return missing_tiles(&suits, suits.size // 3) - 1


cpdef uint64_t useful(bytes counts, bytes laid, int extras) except? 0:
    """A bit, at its index, for each tile that would bring the hand nearer to winning."""
    cdef Suits suits
    cdef uint64_t tiles = 0
    load(&suits, counts, laid, extras)
    if suits.size % 3 != 1:
        raise ValueError("only a hand that is due to draw has useful tiles")
    cdef int tile, sets = suits.size // 3
    cdef int missing = missing_tiles(&suits, sets)
    for tile in range(KINDS):
        if copies(&suits, tile) < 4:
            suits.held[tile // 9] += ONE << 4 * (tile % 9)
            tiles |= <uint64_t>(missing_tiles(&suits, sets) < missing) << tile
            suits.held[tile // 9] -= ONE << 4 * (tile % 9)
    return tiles
