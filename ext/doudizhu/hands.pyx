# cython: boundscheck=False, wraparound=False
"""Dou Dizhu hands in one 64-bit word: indexing, counting and sorting. The twin has the layout."""

from cpython.long cimport PyLong_AsLong, PyLong_AsLongLongAndOverflow
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF
from cpython.sequence cimport PySequence_Fast_GET_ITEM, PySequence_Fast_GET_SIZE
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport uint64_t


cdef extern from "bits.h":
    int lowest_bit(uint64_t word) noexcept

cdef extern from "small_ints.h":
    bint PyLong_Check(PyObject* given) noexcept
    int small_int(PyObject* number) noexcept

cdef extern from *:
    """
    #define RANKS 0x1111111111111111ULL
    """
    const uint64_t RANKS  # one of each

cdef uint64_t ONE = 1
cdef uint64_t DECK = (ONE << 53) - 1 | ONE << 56


cpdef uint64_t mask_of(cards) except? 0:
    if type(cards) is not tuple and type(cards) is not list:
        return mask_of(tuple(cards))
    cdef uint64_t mask = 0
    cdef Py_ssize_t place = 0
    cdef PyObject* given
    cdef int card
    while place < PySequence_Fast_GET_SIZE(cards):
        given = PySequence_Fast_GET_ITEM(cards, place)
        card = small_int(given) if PyLong_Check(given) else -1
        mask |= ONE << card if 0 <= card < 53 else bit_of(<object>given)
        place += 1
    return mask


cdef uint64_t bit_of(given) except 0:
    cdef long card = PyLong_AsLong(given)
    if card < 0 or card > 53:
        raise ValueError("a card is from 0 to 53")
    return ONE << (56 if card == 53 else card)


cpdef uint64_t counts_of(uint64_t mask) noexcept:
    cdef uint64_t pairs = mask - (mask >> 1 & 0x5555555555555555ULL)
    return (pairs & 0x3333333333333333ULL) + (pairs >> 2 & 0x3333333333333333ULL)


cpdef int size_of(uint64_t mask) noexcept:
    cdef uint64_t counts = counts_of(mask)
    return (counts + (counts >> 4) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cpdef tuple sorted_cards(uint64_t mask, tuple deck):
    """The cards of `deck` that are in `mask`, from high to low."""
    if deck is None or len(deck) != 54:
        raise ValueError("a deck has 54 cards")
    mask &= DECK
    cdef int place = size_of(mask)
    cdef tuple cards = PyTuple_New(place)
    while mask:
        place -= 1
        card = deck[min(lowest_bit(mask), 53)]
        Py_INCREF(card)
        PyTuple_SET_ITEM(cards, place, card)
        mask &= mask - 1
    return cards


cpdef uint64_t take(uint64_t mask, uint64_t counts) noexcept:
    """As many cards of each rank as `counts` asks and `mask` has, the lowest suits first."""
    cdef uint64_t taken = 0, wanted, above, lowest
    for _ in range(4):  # a card of every rank at once, with no branch to mispredict
        wanted = (counts | counts >> 1 | counts >> 2 | counts >> 3) & RANKS
        above = mask << 1 & RANKS * 14 | mask << 2 & RANKS * 12 | mask << 3 & RANKS * 8
        lowest = mask & ~above & wanted * 15
        taken, mask, counts = taken | lowest, mask ^ lowest, counts - wanted
    return taken


cpdef uint64_t without(uint64_t mask, uint64_t cards) noexcept:
    return mask & ~cards


cpdef uint64_t select(uint64_t hand, counts, suited) except? 1:
    """The cards of `hand` that have these `counts` and include those in `suited`.

    The rest are of the lowest suits. 0 if the hand lacks them, or if the values are not cards.
    """
    cdef int overflow
    if type(counts) is not int:
        return 0
    cdef long long wanted = PyLong_AsLongLongAndOverflow(counts, &overflow)  # -1 on overflow
    cdef uint64_t chosen = 0 if type(suited) is tuple and not <tuple>suited else mask_or_all(suited)
    if chosen & ~hand or not <long long>counts_of(chosen) <= wanted < <long long>ONE << 60:
        return 0
    if counts_of(chosen) == <uint64_t>wanted:  # as in a log, which gives every suit
        return chosen
    cdef uint64_t cards = chosen | take(hand & ~chosen, wanted - counts_of(chosen))
    return cards if counts_of(cards) == <uint64_t>wanted else 0


cdef uint64_t mask_or_all(cards) except? 1:
    """For what are not cards, a mask that fits no counts."""
    try:
        return mask_of(cards)
    except (TypeError, ValueError, OverflowError):
        return ~<uint64_t>0
