"""A file's audit for the replay viewer: run so as to leave time for others, and put as JSON."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.auditor.run.overview import Overview
from paipu.core.loading import registry
from paipu.server.http.replay_words import FINDING_WORDS, name_words

_SLICE_SECONDS = 0.002


class _OutOfTime(Exception):
    pass


class FileAudit:
    def __init__(self, overview: Overview) -> None:
        self._overview = overview
        self._running = True

    def run(self, rest: float, seconds: float = math.inf) -> None:
        """Rests for `rest` times as long as it works, and gives up after `seconds`.

        Compiled rules keep the interpreter's lock, so a thread alone would not let others run.
        """
        resumed = time.perf_counter()
        deadline = resumed + seconds

        def pause() -> None:
            nonlocal resumed
            now = time.perf_counter()
            if now > deadline:
                raise _OutOfTime
            if now - resumed > _SLICE_SECONDS:
                time.sleep(rest * (now - resumed))
                resumed = time.perf_counter()

        try:
            with suppress(_OutOfTime, PaipuError):
                self._overview.run(pause)
        finally:
            self._running = False

    def summary(self) -> dict[str, Any]:
        """The verdict so far. `stopped` means that there will be none on the whole file."""
        running, overview = self._running, self._overview
        report, entries, codes = overview.report, len(overview.entries), overview.codes.copy()
        kinds = Counter(code for found in codes.values() for code in found)
        return {
            "state": "done" if report else "running" if running else "stopped",
            "entries": entries,
            "games": report.games if report else entries,
            "findings": len(report.findings) if report else kinds.total(),
            "faulty": len(codes) - (0 in codes),
            "kinds": {
                code: {"words": FINDING_WORDS[code], "count": count}
                for code, count in kinds.most_common()
            },
            "deals": report.deals if report else {},
            "withheld": report.withheld if report else 0,
        }

    def rows(self, start: int = 0, count: int | None = None, *, faulty: bool = False) -> list[Any]:
        """A page of the list of games, or of the list of those with findings."""
        overview = self._overview
        last = len(overview.entries)
        numbers: Sequence[int]
        stop = None if count is None else start + count
        if faulty:
            numbers = sorted(n for n in overview.codes.copy() if 0 < n <= last)[start:stop]
        else:
            numbers = range(1, last + 1)[start:stop]
        titles = _titles({overview.entries[number - 1].game for number in numbers})
        return [self._row(number, titles) for number in numbers]

    def _row(self, number: int, titles: dict[str | None, Any]) -> dict[str, Any]:
        entry = self._overview.entries[number - 1]
        return {
            "number": number,
            "title": titles.get(entry.game),
            "players": [name_words(name, seat) for seat, name in enumerate(entry.players)],
            "status": entry.status,
            "scores": entry.scores,
            "codes": self._overview.codes.get(number, ()),
            "repeats": self._overview.repeats.get(number),
        }


def _titles(games: Iterable[str | None]) -> dict[str | None, Any]:
    found: dict[str | None, Any] = {}
    for name in filter(None, games):
        try:
            titles = registry.game(name).titles
        except PaipuError:
            titles = {}
        english = titles.get("en", printable(name))
        found[name] = english, titles.get("zh", english)
    return found
