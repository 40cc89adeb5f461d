# cython: cdivision=True
"""Counts the fan found in one reading of a hand, and leaves out those that are excluded.

Ids run to 82, so a list by id has 83 places. A set of fan is two words of 64 bits, with a bit
at each one's id.
"""

import msgspec

from paipu._ext.tiles.counts import lowest_bit
from paipu.games.mahjong.scoring import fan
from paipu.games.mahjong.scoring.fan import Fan

_ONE = 1  # 64 bits wide where compiled


class Score(msgspec.Struct, frozen=True, gc=False):
    """What a winning hand is worth, flowers included, with its fan in the rule book's order."""

    total: int
    fans: tuple[Fan, ...]


class Edition:
    """The values and exclusions of one edition of the rules, listed by each fan's id."""

    def __init__(self, points: dict[int, int], never_excluded: tuple[int, ...]) -> None:
        self.points = [0] * 83
        self.excludes = [0] * 166  # a set of fan for each
        self._scored: list[Fan | None] = [None] * (83 * 9)  # by count, then by id
        for number, each in fan.FANS.items():
            self.points[number] = points.get(number, each.points)
            for other in fan.EXCLUDES.get(number, ()):
                if other not in never_excluded:
                    self.excludes[2 * number + other // 64] |= _ONE << other % 64

    def scored(self, number: int, count: int) -> Fan:
        """The fan with this id as it appears in a score."""
        made = self._scored[83 * count + number]
        if made is None:
            each = fan.FANS[number]
            made = Fan(number, each.name, each.english, self.points[number], count)
            self._scored[83 * count + number] = made
        return made


EDITIONS = {"standard": Edition({}, ()), "wmo": Edition(fan.WMO_POINTS, fan.WMO_NEVER_EXCLUDED)}


class Tally:
    """Takes fan with `add`. Once all are in, `settle` gives it a `total`."""

    def __init__(self) -> None:
        self._counts = [0] * 83  # by id
        self._found = [0] * 2
        self.total = 0

    def add(self, number: int, count: int = 1) -> None:
        if not 0 < number < 83:
            raise ValueError(f"there is no fan {number}")
        self._counts[number] += count
        self._found[number // 64] |= _ONE << number % 64

    def settle(self, edition: Edition, flowers: int) -> None:
        if not self._found[0] | self._found[1]:
            self.add(fan.CHICKEN_HAND)
        if flowers:
            self.add(fan.FLOWER_TILES, flowers)
        # From the highest fan down, so that one already ruled out rules out nothing itself.
        for word in range(2):
            rest = self._found[word]
            while rest:
                number = 64 * word + lowest_bit(rest)
                self.total += self._counts[number] * edition.points[number]
                self._found[0] &= ~edition.excludes[2 * number]
                self._found[1] &= ~edition.excludes[2 * number + 1]
                rest &= (rest - 1) & self._found[word]

    def score(self, edition: Edition) -> Score:
        fans = []
        for word in range(2):
            rest = self._found[word]
            while rest:
                number = 64 * word + lowest_bit(rest)
                fans.append(edition.scored(number, self._counts[number]))
                rest &= rest - 1
        return Score(self.total, tuple(fans))
