# cython: boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""Classifies and generates Dou Dizhu plays with wild cards. The twin says what a play is.

Plays are counted without being made. The *ways* to make some cards are a polynomial, with twelve
bits for each number of wild cards used, from none to four. So the ways to make two groups of
cards are the product of theirs. No coefficient of a play exceeds 1,001.
"""

from functools import partial

cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.doudizhu.plays cimport Catalogue, beats, classify

include "kinds.pxi"

cdef extern from *:
    """
    #define STANDS_FOR 0x1111111111111ULL
    #define ANY_WILD 0x001001001001001ULL
    """
    const uint64_t STANDS_FOR, ANY_WILD

# A search goes through the plays in order, and makes those from `start` up to `stop`.
cdef struct Search:
    uint64_t natural, own, affordable, run
    uint64_t held[5]  # the ranks with at least so many natural cards, and no joker
    uint32_t over
    int rank, wild, variant
    Py_ssize_t count, start, stop
    bint is_counted
    Py_ssize_t ends[MOST_KINDS]  # once it is, the count after each kind of lead
    Kind* kind
    PyObject* make
    PyObject* made

cdef uint32_t NATURAL_BOMB = kinds.NATURAL_BOMB, WILD_BOMB = kinds.WILD_BOMB
# The ways to make so many copies of a rank, from so many natural cards.
cdef uint64_t WAYS[5][5]


cdef load_ways():
    for copies in range(5):
        for held in range(5):
            WAYS[copies][held] = sum([4096 ** used for used in range(copies + 1)[-held - 1:]])


load_ways()


cpdef uint32_t classify_wild(uint64_t counts, uint64_t filled, int rank) except? 1:
    """The reading of this play, or 0."""
    cdef uint64_t own = cards_of_rank(rank)
    cdef uint32_t reading = classify(counts)
    if not reading or filled >> 52 or filled & (own | ONES * 8) or lacking(filled, counts):
        return 0
    if cards_in(filled) + cards_in(counts & own) > 4 or is_all_wild(counts, filled, own):
        return 0
    if reading >> 16 & 0xFF != <uint32_t>BOMB or filled:
        return reading
    return reading + (WILD_BOMB if counts & own else NATURAL_BOMB)


cpdef bint is_soft_bomb(uint32_t reading) noexcept:
    return reading >> 16 & 0xFF == <uint32_t>BOMB and reading & 0xFF < NATURAL_BOMB


cpdef uint64_t lacking(uint64_t counts, uint64_t hand) noexcept:
    """How many of each rank but the jokers `hand` is short of `counts`. Neither has over seven."""
    cdef uint64_t gaps = (counts & ONES * 7 | ONES * 8) - (hand & ONES * 7)
    return gaps & (gaps >> 3 & STANDS_FOR) * 7


cpdef uint64_t cards_of(uint64_t counts, uint64_t filled, int rank) except? 5:
    """The counts of the cards that a play takes from the hand; 0 if it is no play."""
    if not classify_wild(counts, filled, rank):
        return 0
    return counts - filled + (cards_in(filled) << 4 * rank)


@cython.final
cdef class WildCatalogue:
    """Lists plays as objects, each made by `make(counts, wild=filled)`."""

    def __cinit__(self, make):
        self._make = make
        self._plain = Catalogue(partial(make, wild=0))

    cpdef tuple plays(self, uint64_t hand, int rank, uint32_t over, int variant, first):
        """`first`, unless it is `None`; then the plays in `hand` that beat `over`, or all for 0."""
        cdef Search search
        if is_plain(hand, rank, over):
            return self._plain.plays(hand, over, variant, first)
        made = [] if first is None else [first]
        prepare(&search, hand, rank, over, variant)
        make_plays(&search, 0, 1 << 30, self._make, made)
        return tuple(made)

    cpdef pick(
        self, uint64_t hand, int rank, uint32_t over, int variant, first, last, BotRandom rng
    ):
        """One of `plays`, with `last` after them unless it is `None`, chosen by `rng`."""
        cdef Search search
        cdef Py_ssize_t lead = first is not None, place
        if last is None and is_plain(hand, rank, over):
            return self._plain.pick(hand, over, variant, first, rng)
        prepare(&search, hand, rank, over, variant)
        find_plays(&search)
        search.is_counted = True
        place = rng.below(lead + search.count + (last is not None)) - lead
        if place < 0 or place == search.count:
            return first if place < 0 else last
        made = []
        make_plays(&search, place, place + 1, self._make, made)
        return made[0]


cdef inline uint64_t cards_of_rank(int rank) except 0:
    if not 0 <= rank < 13:
        raise ValueError("a wild rank is from 0 to 12")
    return <uint64_t>15 << 4 * rank


cdef inline bint is_plain(uint64_t hand, int rank, uint32_t over) except -1:
    """Whether wild cards change nothing, as in most turns, so that the quicker kernel will do."""
    return not hand & cards_of_rank(rank) and <int>(over >> 16 & 0xFF) < BOMB


cdef inline bint is_all_wild(uint64_t counts, uint64_t filled, uint64_t own) noexcept:
    """Wild cards alone are themselves, so such a play is none."""
    return filled and not (counts - filled) & ~own


cdef int prepare(Search* search, uint64_t hand, int rank, uint32_t over, int variant) except -1:
    cdef int copies
    search.own = cards_of_rank(rank)
    if not possible(hand) or <int>(over >> 16 & 0xFF) > ROCKET:
        raise ValueError("no such hand or play")
    search.natural, search.wild = hand & ~search.own, hand >> 4 * rank & 15
    search.affordable = (<uint64_t>1 << 12 * (search.wild + 1)) - 1
    for copies in range(5):
        search.held[copies] = at_least(search.natural, copies) & STANDS_FOR
    search.rank, search.over, search.variant = rank, over, variant
    search.count, search.start, search.stop = 0, 1 << 30, 1 << 30
    search.is_counted = False
    return 0


cdef int make_plays(Search* search, Py_ssize_t start, Py_ssize_t stop, make, list made) except -1:
    search.count, search.start, search.stop = 0, start, stop
    search.make, search.made = <PyObject*>make, <PyObject*>made
    return find_plays(search)


cdef int find_plays(Search* search) except -1:
    cdef int place = search.over >> 16 & 0xFF, length = search.over >> 8 & 0xFF
    cdef int lowest = min(max(<int>(search.over & 0xFF) - length + 2, 0), 15)
    cdef uint64_t bombs = within_reach(search, 4, search.wild)
    cdef Kind* kind = &KINDS[place]
    if not search.over:
        add_leads(search)
    elif place < BOMB and kind.shortest <= length <= kind.longest:
        add_bodies(search, kind, length, ONES << 4 * lowest)
    while bombs and not is_done(search) and KINDS[BOMB].variants & search.variant:
        add_each(search, <uint64_t>4 << lowest_bit(bombs), place >= BOMB)
        bombs &= bombs - 1
    if search.natural & JOKERS == JOKERS:
        add_each(search, JOKERS, place >= BOMB)
    return 0


cdef int add_leads(Search* search) except -1:
    cdef int place, length
    for place in range(BOMB):
        if search.is_counted and (search.ends[place] <= search.start or is_done(search)):
            search.count = search.ends[place]
            continue
        for length in range(KINDS[place].shortest, KINDS[place].longest + 1):
            if not add_bodies(search, &KINDS[place], length, ONES):
                break
        search.ends[place] = search.count
    return 0


cdef int add_bodies(Search* search, Kind* kind, int length, uint64_t starts) except -1:
    """Adds the plays of one kind and length that begin at `starts`. False if no body fits."""
    cdef uint64_t run, ways, first = run_of(0, length)
    cdef int shift, step
    cdef bint fits = False
    if not kind.variants & search.variant:
        return False
    starts &= runs(within_reach(search, kind.width, search.wild), length)
    while starts and not is_done(search):
        shift = lowest_bit(starts)
        starts &= starts - 1
        run, ways = first << shift, 1
        if cards_in(lacking(run * kind.width, search.natural)) > <uint64_t>search.wild:
            continue
        fits = True
        for step in range(length):
            ways *= ways_to(search, kind.width, shift + 4 * step)
        ways &= search.affordable
        if kind.kickers:
            search.kind, search.run = kind, run
            add_kickers(search, ONES & ~run, kind.kickers * length, 0, ways)
        else:
            add(search, 0, first * kind.width, <uint64_t>1 << shift, total(search, ways))
    return fits


cdef int add_kickers(
    Search* search, uint64_t ranks, int needed, uint64_t kickers, uint64_t ways
) except -1:
    """Every way to take `needed` more solos, or pairs of different ranks, the lowest first."""
    cdef int width = search.kind.kicker_width, shift, copies
    cdef uint64_t body = search.run * search.kind.width, taken, more
    ranks &= within_reach(search, width, search.wild - lowest_bit(ways) // 12)
    if needed == 1 and not kickers & JOKERS:
        # The last kicker is of a rank of its own, so any will do if the others do.
        if not allowing(search.kind, kickers, search.run) & search.variant:
            return 0
        return add(search, body + kickers, width, ranks, with_last(search, ways, width, ranks))
    while ranks and not is_done(search):
        shift = lowest_bit(ranks)
        ranks &= ranks - 1
        for copies in range(min(needed, 3) if width == 1 else 1, 0, -1):
            taken = kickers + (<uint64_t>(copies * width) << shift)
            more = ways * ways_to(search, copies * width, shift) & search.affordable
            if more and copies < needed:
                add_kickers(search, ranks, needed - copies, taken, more)
            elif more and allowing(search.kind, taken, search.run) & search.variant:
                add(search, body, taken, 1, total(search, more))
    return 0


cdef inline int add(
    Search* search, uint64_t fixed, uint64_t lowest, uint64_t starts, Py_ssize_t count
) except -1:
    """The `count` plays that `fixed` makes with `lowest`, moved up to each rank in `starts`."""
    cdef bint unwanted = search.count + count <= search.start or is_done(search)
    # The count is too high where wild cards could make the whole play.
    if unwanted and cards_in(fixed + lowest) > <uint64_t>search.wild:
        search.count += count
        return 0
    while starts and not is_done(search):
        add_each(search, fixed + (lowest << lowest_bit(starts)), False)
        starts &= starts - 1
    return 0


cdef int add_each(Search* search, uint64_t counts, bint over_a_bomb) except -1:
    """Goes through the plays that stand for `counts`, as an odometer goes through numbers."""
    cdef uint64_t needed = lacking(counts, search.natural), extra = 0, filled, ranks
    cdef uint64_t natural = counts - needed & ~JOKERS
    cdef int spare = search.wild - cards_in(needed), shift, copies
    while True:
        filled = needed + extra & ~search.own
        if not is_all_wild(counts, filled, search.own) and (
            not over_a_bomb or beats(classify_wild(counts, filled, search.rank), search.over)
        ):
            if search.start <= search.count < search.stop:
                (<list>search.made).append((<object>search.make)(counts, wild=filled))
            search.count += 1
        ranks = at_least(natural, 1) if spare or extra else 0
        while ranks:
            shift = lowest_bit(ranks)
            copies = extra >> shift & 15
            if spare and copies < <int>(natural >> shift & 15):
                break
            extra, spare = extra - (<uint64_t>copies << shift), spare + copies
            ranks &= ranks - 1
        else:
            return 0
        extra, spare = extra + (<uint64_t>1 << shift), spare - 1


cdef inline bint is_done(Search* search) noexcept:
    return search.count >= search.stop


cdef inline uint64_t within_reach(Search* search, int copies, int wild) noexcept:
    """The ranks of which so many copies can be made with so many wild cards."""
    return search.held[max(copies - wild, 0)] | (search.natural & JOKERS if copies == 1 else 0)


cdef inline uint64_t ways_to(Search* search, int copies, int shift) noexcept:
    cdef int held = search.natural >> shift & 15
    return WAYS[copies][held] if shift < 52 else copies <= held


cdef inline Py_ssize_t total(Search* search, uint64_t ways) noexcept:
    """How many of the ways the hand has enough wild cards for."""
    return ways * ANY_WILD >> 12 * search.wild & 4095


cdef inline Py_ssize_t with_last(Search* search, uint64_t ways, int width, uint64_t ranks) noexcept:
    """The total over each of `ranks` as the last kicker."""
    cdef Py_ssize_t count = how_many(ranks & JOKERS) * total(search, ways)
    cdef int used
    for used in range(width + 1):
        count += how_many(ranks & search.held[width - used]) * total(search, ways << 12 * used)
    return count
