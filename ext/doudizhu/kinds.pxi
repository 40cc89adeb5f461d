# The kinds of play and the arithmetic of counts, which both kernels of plays include.

from libc.stdint cimport uint64_t

from paipu._ext.doudizhu import kinds


cdef extern from "bits.h":
    int lowest_bit(uint64_t word) noexcept

cdef extern from *:
    """
    #define ONES 0x111111111111111ULL
    #define RUN_RANKS 0x111111111111ULL
    #define JOKERS (0x11ULL << 52)
    """
    const uint64_t ONES, RUN_RANKS, JOKERS

cdef enum:
    MOST_KINDS = 32

cdef struct Kind:
    int width, shortest, longest, kicker_width, kickers, variants

cdef int STANDARD = kinds.STANDARD, BOTZONE = kinds.BOTZONE
cdef int BOMB = kinds.BOMB, ROCKET = kinds.ROCKET
cdef Kind KINDS[MOST_KINDS]


cdef load_kinds():
    for place, kind in enumerate(kinds.KINDS[:ROCKET]):
        KINDS[place] = kind._asdict()


load_kinds()


cdef inline uint64_t cards_in(uint64_t counts) noexcept:
    return (counts + (counts >> 4) & 0x0F0F0F0F0F0F0F0FULL) % 255


cdef inline int how_many(uint64_t ranks) noexcept:
    return ranks * ONES >> 56 & 15


cdef inline int allowing(Kind* kind, uint64_t kickers, uint64_t run) noexcept:
    """The variants in which these are fit kickers for this body."""
    if kind.kicker_width != 1:
        return 0 if kickers & ~(ONES * 2) else STANDARD | BOTZONE
    cdef int variants = 0 if kickers & ~ONES else BOTZONE
    cdef uint64_t extends_the_run = at_least(kickers, 3) & (run << 4 | run >> 4) & RUN_RANKS
    if kickers & JOKERS == JOKERS or at_least(kickers, 4) or extends_the_run:
        return variants
    return variants | STANDARD


cdef inline bint possible(uint64_t counts) noexcept:
    return not (counts & ONES * 8 or at_least(counts, 5) or counts >> 52 & ~0x11ULL)


cdef inline uint64_t at_least(uint64_t counts, int copies) noexcept:
    return counts + (8 - copies) * ONES >> 3 & ONES


cdef inline uint64_t run_of(int start, int length) noexcept:
    return ONES >> 60 - 4 * length << 4 * start


cdef inline uint64_t runs(uint64_t ranks, int length) noexcept:
    """The ranks at which runs of `length` begin."""
    if length > 1:
        ranks &= RUN_RANKS
        for _ in range(length - 1):
            ranks &= ranks >> 4
    return ranks
