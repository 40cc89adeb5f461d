"""Dou Dizhu hands in one 64-bit word: indexing, counting and sorting.

Each of the 15 ranks has four bits, from the 3 up. In a *mask* they say which suits are held, and
in *counts* how many cards. Card `4 * rank + suit` is bit `card`, but the big joker, 53, is bit 56.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

T = TypeVar("T")

_BITS = [1 << card for card in range(53)] + [1 << 56]
_DECK = sum(_BITS)


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        if not 0 <= card < 54:
            raise ValueError("a card is from 0 to 53")
        mask |= _BITS[card]
    return mask


def counts_of(mask: int) -> int:
    pairs = mask - (mask >> 1 & 0x5555555555555555)
    return (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)


def size_of(mask: int) -> int:
    return mask.bit_count()


def sorted_cards(mask: int, deck: tuple[T, ...]) -> tuple[T, ...]:
    """The cards of `deck` that are in `mask`, from high to low."""
    if len(deck) != 54:
        raise ValueError("a deck has 54 cards")
    cards = []
    mask &= _DECK
    while mask:
        bit = mask.bit_length() - 1
        cards.append(deck[min(bit, 53)])
        mask ^= 1 << bit
    return tuple(cards)


def take(mask: int, counts: int) -> int:
    """As many cards of each rank as `counts` asks and `mask` has, the lowest suits first."""
    taken = 0
    while counts:
        shift = counts.bit_length() - 1 & ~3
        held = mask & 15 << shift
        for _ in range(counts >> shift):
            taken |= held & -held
            held &= held - 1
        counts &= ~(15 << shift)
    return taken


def without(mask: int, cards: int) -> int:
    return mask & ~cards


def select(hand: int, counts: Any, suited: Any) -> int:
    """The cards of `hand` that have these `counts` and include those in `suited`.

    The rest are of the lowest suits. 0 if the hand lacks them, or if the values are not cards.
    """
    try:
        chosen = mask_of(suited)
    except (TypeError, ValueError, OverflowError):
        return 0
    if type(counts) is not int or not counts_of(chosen) <= counts < 1 << 60 or chosen & ~hand:
        return 0
    cards = chosen | take(hand & ~chosen, counts - counts_of(chosen))
    return cards if counts_of(cards) == counts else 0
