"""Adds up the scores of each series among the games that are listed."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from paipu.core.model.series import SeriesLink, series_link
from paipu.core.record import Record


class SeriesTotal(msgspec.Struct, gc=False):
    id: str
    of: int
    seen: int = 0
    players: tuple[str, ...] = ()  # by seat, as the latest game names them
    totals: tuple[int, ...] = ()


def link_of(record: Record) -> SeriesLink | None:
    """`None` also for one that is malformed, which an audit reports."""
    try:
        return series_link(record._opened)
    except (ValueError, RecursionError):
        return None


class SeriesTotals:
    def __init__(self) -> None:
        self._totals: dict[str, SeriesTotal] = {}
        self._seen: dict[str, int] = {}  # a bit for each game, so that a copy counts once

    def add(self, link: SeriesLink, players: Sequence[str], scores: Sequence[int] | None) -> None:
        seen, bit = self._seen.get(link.id, 0), 1 << link.game
        if seen & bit:
            return
        self._seen[link.id] = seen | bit
        series = self._totals.setdefault(link.id, SeriesTotal(link.id, link.of))
        series.seen += 1
        # A game that was aborted before its seats were taken names nobody.
        if players and (bit > seen or not series.players):
            series.players = tuple(players)
        scored = zip_longest(series.totals, scores or [0] * len(players), fillvalue=0)
        series.totals = tuple(map(sum, scored))

    def totals(self) -> list[SeriesTotal]:
        return list(self._totals.values())
