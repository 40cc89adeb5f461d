"""An audit that can be read while it runs: each game so far, and what was found in it."""

import sys
from collections.abc import Callable, Iterable, Iterator

import msgspec

from paipu._errors import LogError, PaipuError
from paipu.auditor.across.repeats import Repeat
from paipu.auditor.corpus.batches import Workers
from paipu.auditor.corpus.listing import status_of
from paipu.auditor.game.findings import Finding, Report
from paipu.auditor.run.coordinator import Coordinator
from paipu.core.record import any_record
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.results import GameInFile, Skipped, Unreadable
from paipu.formats.sources import games_of, stores_in, withheld_in
from paipu.log.sources import Source, source_name


class Entry(msgspec.Struct, frozen=True, gc=False):
    """A game, or with no `game` something unreadable that keeps its place among them."""

    game: str | None = None
    players: tuple[str, ...] = ()
    status: str | None = None
    scores: tuple[int, ...] | None = None


class Overview:
    """One thread may `run` it while others read it.

    Games are numbered from 1 as `stored_games_in` gives them, which is through a whole folder.
    """

    def __init__(
        self,
        source: Source,
        live: bool = False,
        encoding: str | None = None,
        games: Iterable[GameInFile] | None = None,
    ) -> None:
        """`games` are the source's, if the caller has its own way to read them."""
        self._games = games
        self._source, self._live, self._encoding = source, live, encoding
        self.entries: list[Entry] = []  # only those that have been checked
        self.codes: dict[int, list[str]] = {}  # of each faulty game's findings; 0 for no game's
        self.repeats: dict[int, int] = {}  # the earlier game that each repeats
        self.report: Report | None = None  # once the audit is complete
        self._next: Entry | None = None
        self._renumbered: dict[tuple[str, int], int] = {}

    def run(self, pause: Callable[[], None]) -> None:
        """`pause` is called before each game, and may raise to stop the audit."""
        coordinator = Coordinator(on_batch=self._note_game, on_repeat=self._note_repeat)
        source, live = self._source, self._live
        items = self._games or games_of(source, live, self._encoding, coordinator.stores.read)
        report = coordinator.run(
            self._listed(items, pause),
            Workers(games_per_task=1),
            stores_in(source),
            lambda: 0 if live else withheld_in(source),
        )
        # The report has the last word: a store's findings can replace those of its games.
        codes = {number: self.codes[number][-1:] for number in self.repeats}
        for finding in report.findings:
            found = codes.setdefault(self._number(finding.file, finding.number), [])
            if finding.code not in found:
                found.append(finding.code)
        self.codes, self.report = codes, report

    def _listed(
        self, items: Iterable[GameInFile], pause: Callable[[], None]
    ) -> Iterator[GameInFile]:
        for file, number, game in _to_the_end(items, source_name(self._source)):
            pause()
            self._next = None if isinstance(game, Skipped) else _entry_of(game)
            if self._next is not None and number != len(self.entries) + 1:
                self._renumbered[file, number] = len(self.entries) + 1
            yield file, number, game

    def _note_game(self, findings: list[Finding]) -> None:
        if self._next is None:
            return
        if findings:
            codes = dict.fromkeys(finding.code for finding in findings)
            self.codes[len(self.entries) + 1] = list(codes)
        self.entries.append(self._next)

    def _note_repeat(self, repeat: Repeat) -> None:
        number = self._number(*repeat.game)
        self.repeats[number] = self._number(*repeat.earlier)
        self.codes.setdefault(number, []).append(repeat.code)

    def _number(self, file: str, number: int) -> int:
        return self._renumbered.get((file, number), number)


def _to_the_end(items: Iterable[GameInFile], file: str) -> Iterator[GameInFile]:
    """Where reading breaks off, the rest of the file is a finding, as `paipu audit` has it."""
    number = 0
    try:
        for file, number, game in items:
            yield file, number, game
    except LogError as error:
        yield file, number + 1, Unreadable("unreadable_file", str(error), is_game=False)


def _entry_of(game: StoredGame | Unreadable) -> Entry:
    if isinstance(game, Unreadable) or not game.count:
        return Entry()
    try:
        record = any_record(game.stored, game.count)
    except PaipuError:
        return Entry()
    players = tuple(map(sys.intern, record.players))
    return Entry(sys.intern(record.game), players, status_of(record), record.scores)
