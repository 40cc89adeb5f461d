"""Adds up each player's placings, and what they did in each hand, in games of many hands."""

from collections import Counter
from collections.abc import Iterable

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.corpus.game_headers import Player, player_of
from paipu.auditor.stats.results import Performance
from paipu.core.model.events import Sat
from paipu.core.model.game import Game
from paipu.core.model.hooks.tally import Tally
from paipu.core.record import Record


def tally_of(record: Record) -> Tally | None:
    """None too if the game's events are impossible, which an audit will report."""
    if not record.installed or type(record._game).tally is Game.tally:
        return None
    try:
        return record._trusting(record._game.tally, record.events)  # type: ignore[no-any-return]
    except PaipuError:
        return None


class _Sum(msgspec.Struct):
    seats: int = 0
    hands: int = 0
    places: Counter[int] = msgspec.field(default_factory=Counter)
    counts: Counter[str] = msgspec.field(default_factory=Counter)


class Performances:
    def __init__(self) -> None:
        self._sums: dict[tuple[str, Player], _Sum] = {}

    def add(self, game: str, seats: int, sitters: Iterable[Sat], tally: Tally) -> None:
        for sat in [sat for sat in sitters if sat.seat < seats]:
            places = Counter([] if tally.places is None else [tally.places[sat.seat]])
            counts = Counter({deed: by_seat[sat.seat] for deed, by_seat in tally.counts.items()})
            self._add((game, player_of(sat)), _Sum(seats, tally.hands, places, counts))

    def merge(self, other: "Performances") -> None:
        for key, more in other._sums.items():
            self._add(key, more)

    def by_player(self) -> tuple[Performance, ...]:
        """Within each game, those who played most hands come first."""
        rows = [_row(*key, total) for key, total in self._sums.items() if total.hands]
        return tuple(sorted(rows, key=lambda row: (row.game, -row.hands)))

    def _add(self, key: tuple[str, Player], more: _Sum) -> None:
        total = self._sums.setdefault(key, _Sum())
        total.seats = max(total.seats, more.seats)
        total.hands += more.hands
        total.places.update(more.places)
        total.counts.update(more.counts)


def _row(game: str, player: Player, total: _Sum) -> Performance:
    places = tuple([total.places[place] for place in range(1, total.seats + 1)])
    matches = sum(places)
    mean = sum(total.places.elements()) / matches if matches else None
    rates = {deed: count / total.hands for deed, count in total.counts.items()}
    return Performance(game, *player, matches, places, mean, total.hands, dict(total.counts), rates)
