# cython: boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""Classifies and generates Dou Dizhu plays. The twin has the layout of a reading."""

cimport cython
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.memo cimport Memo

include "kinds.pxi"

cdef enum:
    MOST_CARDS = 20
    ON_THE_STACK = 128

cdef struct Shape:
    int place, length

# The plays that `fixed` makes with `lowest`, when that is moved up to each rank in `starts`.
cdef struct Family:
    uint64_t fixed, lowest, starts

cdef struct Search:
    Family* found
    Py_ssize_t families, room, count
    Kind* kind
    uint64_t run
    int variant

# For each number of cards, the kinds and lengths of play that have so many; then a zero length.
cdef Shape BY_SIZE[MOST_CARDS + 1][MOST_KINDS]


cdef load_shapes():
    filled = [0] * (MOST_CARDS + 1)
    for place, kind in enumerate(kinds.KINDS[:ROCKET]):
        for length in range(kind.shortest, kind.longest + 1):
            size = length * (kind.width + kind.kicker_width * kind.kickers)
            filled[size] += 1
            BY_SIZE[size][filled[size] - 1] = Shape(place, length)


load_shapes()


cpdef uint32_t classify(uint64_t counts) noexcept:
    """The one reading of these cards, or 0."""
    if counts == JOKERS:
        return (STANDARD | BOTZONE) << 24 | ROCKET << 16 | 2 << 8 | 14
    if counts & ONES and not counts & counts - 1:  # a solo, as most plays are
        return (STANDARD | BOTZONE) << 24 | 1 << 8 | lowest_bit(counts) >> 2
    cdef uint64_t size = cards_in(counts)
    if not possible(counts) or size > MOST_CARDS:
        return 0
    cdef Shape* shape = BY_SIZE[size]
    cdef Kind* kind
    cdef uint64_t starts, run
    cdef int start, variants, length
    while shape.length:
        kind, length = &KINDS[shape.place], shape.length
        starts = runs(at_least(counts, kind.width) & ~at_least(counts, kind.width + 1), length)
        while starts:
            start = lowest_bit(starts) >> 2
            run = run_of(start, length)
            variants = kind.variants & allowing(kind, counts - run * kind.width, run)
            if variants:
                return variants << 24 | shape.place << 16 | length << 8 | start + length - 1
            starts &= starts - 1
        shape += 1
    return 0


cpdef bint beats(uint32_t reading, uint32_t over) noexcept:
    if (reading ^ over) & 0xFFFF00 == 0:
        return reading & 0xFF > over & 0xFF
    cdef int kind = reading >> 16 & 0xFF
    return kind >= BOMB and kind > <int>(over >> 16 & 0xFF)


cpdef bint is_allowed(uint32_t reading, int variant) noexcept:
    """Whether the cards make a play in this variant."""
    return reading >> 24 & variant != 0


cpdef bint is_bomb(uint32_t reading) noexcept:
    """The rocket counts as one."""
    return kind_of(reading) >= BOMB


cpdef int kind_of(uint32_t reading) noexcept:
    """The play's place in `KINDS`."""
    return reading >> 16 & 0xFF


cpdef int top_of(uint32_t reading) noexcept:
    """The highest rank of the play's body."""
    return reading & 0xFF


@cython.final
cdef class Catalogue:
    """Lists plays as objects, each made once by `make(counts)` and kept."""

    def __cinit__(self, make):
        self._known = Memo(make)
        self._alone = (None,)

    cpdef tuple plays(self, uint64_t hand, uint32_t over, int variant, first):
        """`first`, unless it is `None`; then the plays in `hand` that beat `over`, or all for 0."""
        cdef Family few[ON_THE_STACK]
        cdef Search search = Search(&few[0], 0, ON_THE_STACK, 0, NULL, 0, variant)
        cdef Py_ssize_t lead = first is not None, place
        cdef Family* family
        cdef tuple plays
        try:
            find_plays(&search, hand, over)
            if lead and not search.count:
                # The commonest answer is a pass and nothing else.
                if self._alone[0] is not first:
                    self._alone = (first,)
                return self._alone
            plays = PyTuple_New(lead + search.count)
            family = search.found
            for place in range(lead + search.count):
                if place < lead:
                    play = first
                else:
                    play = self._known.get(moved(family, lowest_bit(family.starts)))
                    family.starts &= family.starts - 1
                    family += not family.starts
                Py_INCREF(play)
                PyTuple_SET_ITEM(plays, place, play)
            return plays
        finally:
            if search.room > ON_THE_STACK:
                free(search.found)

    cpdef pick(self, uint64_t hand, uint32_t over, int variant, first, BotRandom rng):
        """One of `plays`, chosen by `rng`."""
        cdef Family few[ON_THE_STACK]
        cdef Search search = Search(&few[0], 0, ON_THE_STACK, 0, NULL, 0, variant)
        cdef Py_ssize_t lead = first is not None, place
        cdef uint64_t play
        try:
            find_plays(&search, hand, over)
            place = rng.below(lead + search.count)
            if place < lead:
                return first
            play = play_at(search.found, place - lead)
            # There are so many large plays that making one is quicker than finding it in memory.
            return self._known._make(play) if cards_in(play) > 3 else self._known.get(play)
        finally:
            if search.room > ON_THE_STACK:
                free(search.found)


cdef inline uint64_t play_at(Family* family, Py_ssize_t place) noexcept:
    while place >= how_many(family.starts):
        place -= how_many(family.starts)
        family += 1
    # Each rank's four bits count the starts so far, and the first to count place + 1 turn to zero.
    cdef uint64_t misses = family.starts * ONES ^ (place + 1) * ONES
    return moved(family, lowest_bit(misses - ONES & ~misses & ONES * 8) - 3)


cdef inline uint64_t moved(Family* family, int shift) noexcept:
    return family.fixed + (family.lowest << shift)


cdef inline int find_plays(Search* search, uint64_t hand, uint32_t over) except -1:
    cdef int place = over >> 16 & 0xFF, length = over >> 8 & 0xFF
    cdef Kind* kind
    if not possible(hand) or place > ROCKET:
        raise ValueError("no such hand or play")
    if not over:
        add_leads(search, hand)
    elif place < ROCKET:
        kind = &KINDS[place]
        if kind.shortest <= length <= kind.longest and kind.variants & search.variant:
            add_plays(search, hand, kind, length, higher(hand, kind, length, over & 0xFF))
        if place < BOMB and KINDS[BOMB].variants & search.variant:
            add(search, 0, 4, at_least(hand, 4))
    return add(search, 0, JOKERS, (hand & JOKERS == JOKERS) & (place != ROCKET))


cdef inline uint64_t higher(uint64_t hand, Kind* kind, int length, int above) noexcept:
    """Where those bodies of one kind and length begin whose top is over `above`."""
    cdef int lowest = min(max(above - length + 2, 0), 15)
    return runs(at_least(hand, kind.width), length) & ONES << 4 * lowest


cdef int add_leads(Search* search, uint64_t hand) except -1:
    cdef Kind* kind
    cdef uint64_t starts
    cdef uint64_t[5] ranks, neighbours  # by width: the ranks held, and where two in a row begin
    cdef int width, place, length
    for width in range(1, 5):
        ranks[width] = at_least(hand, width)
        neighbours[width] = runs(ranks[width], 2)
    for place in range(ROCKET):
        kind = &KINDS[place]
        starts = ranks[kind.width] if kind.shortest == 1 else neighbours[kind.width]
        if not starts or not kind.variants & search.variant:
            continue
        if kind.longest == 1:
            add_plays(search, hand, kind, 1, starts)
            continue
        for length in range(2, kind.longest + 1):
            if length >= kind.shortest:
                add_plays(search, hand, kind, length, starts)
            starts &= starts >> 4
            if not starts:
                break
    return 0


cdef inline int add_plays(
    Search* search, uint64_t hand, Kind* kind, int length, uint64_t starts
) except -1:
    """Adds the plays of one kind and length whose bodies begin at `starts`."""
    cdef uint64_t run, first = run_of(0, length)
    if not kind.kickers:
        return add(search, 0, first * kind.width, starts)
    while starts:
        run = first << lowest_bit(starts)
        starts &= starts - 1
        search.kind, search.run = kind, run
        add_kickers(search, hand & ~(run * 15), kind.kickers * length, 0)
    return 0


cdef int add_kickers(Search* search, uint64_t spare, int needed, uint64_t kickers) except -1:
    """Every way to take `needed` more solos, or pairs of different ranks, the lowest first."""
    cdef int width = search.kind.kicker_width, shift, copies
    cdef uint64_t ranks = at_least(spare, width), taken
    if needed == 1 and not kickers & JOKERS:
        # The last kicker is of a rank of its own, so any will do if the others do.
        if not allowing(search.kind, kickers, search.run) & search.variant:
            return 0
        return add(search, search.run * search.kind.width + kickers, width, ranks)
    while ranks:
        shift = lowest_bit(ranks)
        ranks &= ranks - 1
        copies = min(<int>(spare >> shift & 15), needed, 3) if width == 1 else 1
        while copies:
            taken = kickers + (<uint64_t>(copies * width) << shift)
            if copies < needed:
                add_kickers(search, spare >> shift + 4 << shift + 4, needed - copies, taken)
            elif allowing(search.kind, taken, search.run) & search.variant:
                add(search, search.run * search.kind.width, taken, 1)
            copies -= 1
    return 0


cdef inline int add(Search* search, uint64_t fixed, uint64_t lowest, uint64_t starts) except -1:
    """Whether there are any is as good as random, so this does not branch on it."""
    if search.families == search.room:
        grow(search)
    search.found[search.families] = Family(fixed, lowest, starts)
    search.families += starts != 0
    search.count += how_many(starts)
    return 0


cdef int grow(Search* search) except -1:
    cdef Family* larger = <Family*>malloc(2 * search.room * sizeof(Family))
    if larger == NULL:
        raise MemoryError()
    memcpy(larger, search.found, search.families * sizeof(Family))
    if search.room > ON_THE_STACK:
        free(search.found)
    search.found, search.room = larger, 2 * search.room
    return 0
