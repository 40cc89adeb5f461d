"""Who sits where, in each of the games that are played on one deal."""

from collections.abc import Sequence
from itertools import combinations

Lineup = tuple[int, ...]  # by seat, a bot's place in the list


def lineups(bots: int, seats: int, sides: Sequence[Sequence[int]]) -> list[Lineup]:
    """Every rotation, so that each bot holds each hand.

    As many bots as sides take a side each. Otherwise the last bot fills any seats left over;
    and of more bots than seats, every choice plays.
    """
    if len(sides) != bots:
        sides = [(seat,) for seat in range(seats)]
    side_of = {seat: place for place, side in enumerate(sides) for seat in side}
    entered = [*range(bots), *[bots - 1] * (len(sides) - bots)]
    found = [
        tuple([chosen[(side_of[seat] - turn) % len(sides)] for seat in range(seats)])
        for chosen in combinations(entered, len(sides))
        for turn in range(len(sides))
    ]
    return list(dict.fromkeys(found))
