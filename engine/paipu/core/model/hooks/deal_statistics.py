"""What a game tells statistics about its deals, and what a fair shuffle would give."""

from collections import Counter
from collections.abc import Sequence
from math import comb, perm
from operator import getitem
from typing import NamedTuple

import msgspec


class Law(NamedTuple):
    """How a number is distributed over fair deals: its mean and its next two central moments."""

    mean: float
    variance: float
    third: float


class Measure(msgspec.Struct, frozen=True, gc=False):
    """A whole number that each seat's hand has. `total` is the law of their sum, if of interest."""

    name: str
    values: Sequence[int]
    laws: Sequence[Law]
    total: Law | None = None


class Layout(msgspec.Struct, frozen=True):
    """The kinds of card with their copies, and the places that cards go to with their sizes."""

    name: str
    kinds: tuple[tuple[str, int], ...]
    places: tuple[tuple[str, int], ...]


class Deal(msgspec.Struct, frozen=True, gc=False):
    """Each shuffle lists the kind of every card, as an index, place after place.

    The first measure is the strength of a hand. `first` is the seat that chance chose to begin.
    """

    layout: Layout
    shuffles: tuple[bytes, ...]
    measures: tuple[Measure, ...]
    first: int | None
    played_out: bool = False  # a hand of a match that had ended, so no abort was to escape it
    key: bytes | None = None  # by which a repeat of the deal is known, if not by its shuffles


def law_of(weights: Counter[int]) -> Law:
    """The law of a number that takes each value in so many ways."""
    ways = weights.total()
    mean = sum([value * weight for value, weight in weights.items()]) / ways
    gaps = [(value - mean, weight / ways) for value, weight in weights.items()]
    return Law(mean, sum([g * g * p for g, p in gaps]), sum([g * g * g * p for g, p in gaps]))


def among_seats(name: str, values: Sequence[int]) -> Measure:
    """For a number with no known law: a fair deal could have given any of its hands to any seat."""
    return Measure(name, values, [law_of(Counter(values))] * len(values))


class Points:
    """A measure that adds up over groups of cards, such as ranks, and so has an exact law.

    `worth[g][k]` is what holding `k` cards of group `g` counts for. The groups make up the deck.
    """

    def __init__(
        self, name: str, worth: Sequence[tuple[int, ...]], hand: int, *, summed: bool = False
    ) -> None:
        self._name = name
        self._worth = worth
        self.law = law_of(_ways_to_score(worth, hand))
        self._covariance = _mean_product(worth, hand) - self.law.mean**2 if summed else None

    def measure(self, hands: Sequence[Sequence[int]]) -> Measure:
        """Each hand is its number of cards in each group."""
        values = [sum(map(getitem, self._worth, hand)) for hand in hands]
        seats, law = len(hands), self.law
        if self._covariance is None:
            return Measure(self._name, values, [law] * seats)
        # Only the third moment treats the hands as independent; it merely shapes the tails.
        variance = seats * (law.variance + (seats - 1) * self._covariance)
        total = Law(seats * law.mean, variance, seats * law.third)
        return Measure(self._name, values, [law] * seats, total)


def _ways_to_score(worth: Sequence[tuple[int, ...]], hand: int) -> Counter[int]:
    ways = Counter({(0, 0): 1})  # by cards taken and points so far
    for group in worth:
        before, ways = ways, Counter()
        for (taken, points), count in before.items():
            for held, value in enumerate(group[: hand - taken + 1]):
                ways[taken + held, points + value] += count * comb(len(group) - 1, held)
    return Counter({points: count for (taken, points), count in ways.items() if taken == hand})


def _mean_product(worth: Sequence[tuple[int, ...]], hand: int) -> float:
    """The mean of one hand's points times another's, both from the same deck."""
    deck = sum(len(group) - 1 for group in worth)

    def chance(cards: int, mine: int, theirs: int) -> float:
        """That of some named cards, the given ones are in each hand and the rest in neither."""
        rest = perm(deck - 2 * hand, cards - mine - theirs)
        return perm(hand, mine) * perm(hand, theirs) * rest / perm(deck, cards)

    def splits(group: tuple[int, ...]) -> list[tuple[int, int, int]]:
        size = len(group) - 1
        pairs = [(a, b) for a in range(size + 1) for b in range(size + 1 - a)]
        return [(a, b, comb(size, a) * comb(size - a, b)) for a, b in pairs]

    alike, mean = Counter(worth), 0.0
    for one, copies in alike.items():
        for a, b, ways in splits(one):
            mean += copies * one[a] * one[b] * ways * chance(len(one) - 1, a, b)
            for other, others in alike.items():
                pairs, cards = copies * (others - (other == one)), len(one) + len(other) - 2
                for c, d, more in splits(other) if pairs else ():
                    mean += pairs * one[a] * other[d] * ways * more * chance(cards, a + c, b + d)
    return mean
