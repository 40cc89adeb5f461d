"""Who sits where, in each of the games that are played on one deal."""

from collections.abc import Sequence
from itertools import combinations

Lineup = tuple[int, ...]  # by seat, a bot's place in the list

# Orders are visited in steps of this prime: all are reached, and a short run is a fair sample.
_STRIDE = 2**61 - 1


def lineups(bots: int, seats: int, sides: Sequence[Sequence[int]], order: int = 0) -> list[Lineup]:
    """Every rotation, so that each bot holds each hand.

    With as many bots as sides, each takes a side. With fewer bots than seats, the last fills the
    rest; with more, every combination plays. A rotation keeps each bot's neighbours, so successive
    values of `order` go through all the ways to sit around the table.
    """
    if len(sides) != bots:
        sides = [(seat,) for seat in range(seats)]
    side_of = {
        seat: place for place, side in enumerate(_seating_order(sides, order)) for seat in side
    }
    entered = [*range(bots), *[bots - 1] * (len(sides) - bots)]
    found = [
        tuple([chosen[(side_of[seat] - turn) % len(sides)] for seat in range(seats)])
        for chosen in combinations(entered, len(sides))
        for turn in range(len(sides))
    ]
    return list(dict.fromkeys(found))


def _seating_order(sides: Sequence[Sequence[int]], order: int) -> list[Sequence[int]]:
    """The first stays put, since the rotations move it."""
    placed, rest, digits = [sides[0]], list(sides[1:]), order * _STRIDE
    while rest:
        digits, pick = divmod(digits, len(rest))
        placed.append(rest.pop(pick))
    return placed
