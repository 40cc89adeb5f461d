"""Ranks as the bots find them in counts, which have four bits for each, from the 3 up."""

from paipu.pieces.cards.card import RANKS

QUEEN, ACE, TWO = map(RANKS.index, "QA2")


def _up_to(highest: int) -> int:
    return sum([1 << 4 * rank for rank in range(highest + 1)])


# Sets of ranks, each of which has the low bit of a rank's four.
ALL_RANKS, UP_TO_ACE, UP_TO_QUEEN = _up_to(len(RANKS) - 1), _up_to(ACE), _up_to(QUEEN)
JOKERS = ALL_RANKS - _up_to(TWO)


def by_rank(counts: int) -> bytes:
    return bytes([counts >> 4 * rank & 15 for rank in range(len(RANKS))])
