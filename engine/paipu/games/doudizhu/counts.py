"""Converts the kernels' counts, which are four bits for each rank from the 3 up."""

from collections.abc import Sequence
from functools import lru_cache

from paipu.pieces.cards.card import RANKS


def is_counts(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 4 * len(RANKS)


def packed(copies: Sequence[int]) -> int:
    """The counts of so many copies of each rank."""
    return sum(count << 4 * place for place, count in enumerate(copies))


@lru_cache(maxsize=4096)
def ranks_text(counts: int) -> str:
    """The ranks in rising order, such as `33344`."""
    return "".join([rank * (counts >> 4 * place & 15) for place, rank in enumerate(RANKS)])
