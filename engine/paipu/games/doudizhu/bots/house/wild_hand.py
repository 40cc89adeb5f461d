"""Puts a hand's wild cards at the ranks where they make it cheapest."""

from paipu.games.doudizhu.bots.hand_cost import hand_cost
from paipu.games.doudizhu.bots.ranks import ACE, TWO

_ONE = 1  # 64 bits wide in the sidecar
_CHAIN = 5

# The latest hand, with its wild rank, at each remainder by this prime; and the answer for it.
_ASKED = [0] * 4093
_ANSWERS = [0] * 4093


def at_best_ranks(hand: int, rank: int) -> int:
    """The counts that the hand stands for. Its wild cards are placed two at a time, for speed."""
    if not 0 <= rank <= TWO:
        raise ValueError("a wild rank is from 0 to 12")
    wild = hand >> 4 * rank & 15
    if not wild:
        return hand
    key = hand << 4 | rank
    if _ASKED[key % 4093] == key:
        return _ANSWERS[key % 4093]
    placed = hand - wild * (_ONE << 4 * rank)
    useful = _useful_ranks(placed, wild) | 1 << rank
    while wild:
        placed = _with_best(placed, useful, min(wild, 2))
        wild -= min(wild, 2)
    _ASKED[key % 4093], _ANSWERS[key % 4093] = key, placed
    return placed


def _useful_ranks(natural: int, wild: int) -> int:
    """A bit for each rank that is held or completes a chain, as a wild card alone is itself."""
    held = 0
    for rank in range(TWO + 1):
        if natural >> 4 * rank & 15:
            held |= 1 << rank
    useful = held
    for start in range(ACE + 2 - _CHAIN):
        gaps = 0
        for rank in range(start, start + _CHAIN):
            gaps += not held >> rank & 1
        if gaps <= wild:
            useful |= (1 << _CHAIN) - 1 << start
    return useful


def _with_best(hand: int, ranks: int, cards: int) -> int:
    """The cheapest hand that has so many more cards of these ranks; 0 if they do not fit."""
    best, least = 0, 10000
    for rank in range(TWO + 1):
        if ranks >> rank & 1 and hand >> 4 * rank & 15 < 4:
            more = hand + (_ONE << 4 * rank)
            if cards > 1:
                more = _with_best(more, ranks >> rank << rank, cards - 1)
            cost = hand_cost(more)
            if more and cost < least:
                best, least = more, cost
    return best
