"""Numbers every play in which wild cards fill some ranks. There are too many to list."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations
from operator import index
from typing import Any

from paipu._errors import IllegalAction
from paipu._words import quoted
from paipu.games.doudizhu.counts import counts_in, is_counts, ranks_text
from paipu.games.doudizhu.rules.actions import Play

# A play's cards from the lowest, each as the place of its rank among them: 5557 is 0, 0, 0, 1.
Shape = tuple[int, ...]


class WildNumbers(Sequence[Any]):
    """The `listed` actions; then for each play among them, each way to fill part of it.

    Those go by how many cards they fill, and then by their ranks from the lowest.
    """

    def __init__(self, listed: Sequence[Any]) -> None:
        # Here a play without a * is one without wild cards, whatever the hand lacks.
        self._listed = [Play(each.counts, (), 0) if type(each) is Play else each for each in listed]
        self._plays = [each.counts for each in listed if type(each) is Play]
        self._places = {counts: place for place, counts in enumerate(self._plays)}
        sizes = map(_how_many, self._plays)
        self._starts = list(accumulate(sizes, initial=len(listed)))

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, asked: Any) -> Any:
        if isinstance(asked, slice):
            return tuple([self[number] for number in range(len(self))[asked]])
        number = range(len(self))[index(asked)]
        if number < len(self._listed):
            return self._listed[number]
        place = bisect_right(self._starts, number) - 1
        ranks, shape, most = _parts(self._plays[place])
        filling = list(_fillings(shape, most))[number - self._starts[place]]
        return Play(self._plays[place], (), counts_in("".join([ranks[n] for n in filling])))

    def __contains__(self, action: object) -> bool:
        if type(action) is Play and action.wild:
            return self._find(action) is not None
        return action in self._listed

    def __repr__(self) -> str:
        return f"<{len(self):,} actions>"

    def number_of(self, play: Play) -> int:
        """For a play with wild cards."""
        if (number := self._find(play)) is None:
            raise IllegalAction(f"{quoted(play)} has no action number")
        return number

    def _find(self, play: Play) -> int | None:
        place = self._places.get(play.counts)
        if place is None or play.wild is None or not is_counts(play.wild):
            return None
        ranks, shape, most = _parts(play.counts)
        step = _fillings(shape, most).get(tuple(map(ranks.find, ranks_text(play.wild))))
        return None if step is None else self._starts[place] + step


@cache
def _parts(counts: int) -> tuple[str, Shape, int]:
    """The ranks that wild cards could fill, their shape, and the most that may be filled."""
    cards = ranks_text(counts)
    fillable = cards.rstrip("BR")
    ranks = "".join(dict.fromkeys(fillable))
    return ranks, tuple(map(ranks.index, fillable)), min(len(cards) - 1, 4)


@cache
def _fillings(shape: Shape, most: int) -> dict[Shape, int]:
    found = (part for size in range(1, most + 1) for part in combinations(shape, size))
    return {part: step for step, part in enumerate(dict.fromkeys(found))}


def _how_many(counts: int) -> int:
    _, shape, most = _parts(counts)
    copies = sorted([shape.count(place) for place in set(shape)])  # their order changes no count
    return len(_fillings(tuple([n for n, each in enumerate(copies) for _ in range(each)]), most))
