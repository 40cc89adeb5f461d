"""Converts the kernels' counts, which are four bits for each rank from the 3 up."""

from collections.abc import Sequence

from paipu.pieces.cards.card import RANKS

_ONE_OF = {rank: 1 << 4 * place for place, rank in enumerate(RANKS)}
_LIMIT = 16 * _ONE_OF["R"]


def is_counts(value: object) -> bool:
    return type(value) is int and 0 <= value < _LIMIT


def packed(copies: Sequence[int]) -> int:
    """The counts of so many copies of each rank."""
    return sum([count << 4 * place for place, count in enumerate(copies)])


def counts_in(ranks: str) -> int:
    """The inverse of `ranks_text`, for ranks in any order."""
    counts = 0
    for rank in ranks:
        counts += _ONE_OF[rank]
    return counts


def without_rank(counts: int, rank: int) -> int:
    whole = 15
    return counts & ~(whole << 4 * rank)


def ranks_text(counts: int) -> str:
    """The ranks in rising order, such as `33344`."""
    letters, place = [], 0
    while counts:
        for _ in range(counts & 15):
            letters.append(RANKS[place])
        counts, place = counts >> 4, place + 1
    return "".join(letters)
