"""Adds up how often a seat wins when it has each of the traits that its game reports."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from paipu._errors import PaipuError
from paipu.auditor.stats.results import WinRate
from paipu.core.intervals import WinTally, halves_won
from paipu.core.model.game import Game
from paipu.core.record import Record

MOST_TRAITS = 2_000  # in a category, so that memory does not grow with the games

Traits = Sequence[Mapping[str, Sequence[str]]]
Category = tuple[str, str]  # a game's name, and its own for the category


def traits_of(record: Record) -> Traits:
    """Empty too if the game's events are impossible, which an audit will report."""
    if not record.installed or type(record._game).traits is Game.traits:
        return ()
    try:
        return tuple(record._trusting(record._game.traits, record.rules, record.events))
    except PaipuError:
        return ()


class WinRates:
    def __init__(self) -> None:
        self._sums: dict[Category, dict[str, WinTally]] = {}
        self._overflowed: set[Category] = set()

    def add(self, game: str, traits: Traits, seats: Iterable[int], scores: Sequence[int]) -> None:
        """Seats that share a trait are one sample, since one's win may be the other's loss."""
        halves = halves_won(scores)
        results: dict[tuple[str, str], list[int]] = defaultdict(list)
        for seat in [seat for seat in seats if seat < len(traits)]:
            for category, own in traits[seat].items():
                for trait in dict.fromkeys([own] if isinstance(own, str) else own):
                    results[category, str(trait)].append(halves[seat])
        for (category, trait), won in results.items():
            sums = self._sums.setdefault((game, category), {})
            tally = sums.get(trait) or sums.setdefault(trait, WinTally())
            tally.add_halves(won)

    def merge(self, batch: "WinRates") -> None:
        """Only the first traits of a category are kept, so each that is has all of its games."""
        for category, added in batch._sums.items():
            sums = self._sums.setdefault(category, {})
            for trait, more in added.items():
                if trait in sums:
                    sums[trait].merge(more)
                elif len(sums) < MOST_TRAITS:
                    sums[trait] = more
                else:
                    self._overflowed.add(category)

    def rows(self) -> tuple[WinRate, ...]:
        """By game, then by category in the game's own order, and then the highest rate first."""
        rows: list[WinRate] = []
        for category in sorted(self._sums, key=lambda category: category[0]):
            found = [_row(category, *each) for each in self._sums[category].items()]
            rows += sorted(found, key=lambda row: (-row.win_rate.mean, row.of))
        return tuple(rows)

    def overflowed(self) -> dict[str, list[str]]:
        by_game: dict[str, list[str]] = {}
        for game, category in sorted(self._overflowed):
            by_game.setdefault(game, []).append(category)
        return by_game


def _row(category: Category, trait: str, tally: WinTally) -> WinRate:
    return WinRate(*category, trait, *tally.games_wins_draws(), tally.rate())
