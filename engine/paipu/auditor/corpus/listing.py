"""Turns the selected games into records, and summarises each for a listing."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.corpus.selection import Selection
from paipu.auditor.corpus.series_totals import link_of
from paipu.auditor.game.checks import verdict_on
from paipu.auditor.game.findings import Finding
from paipu.core.model.events import Sat
from paipu.core.model.series import SeriesLink
from paipu.core.record import Record, record_of
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.results import GameInFile, Skipped


class ListedGame(msgspec.Struct, frozen=True):
    id: str
    game: str
    version: int
    installed: bool
    file: str
    number: int
    started: str | None
    players: tuple[str, ...]
    status: str
    scores: tuple[int, ...] | None
    series: SeriesLink | None


def records_in(
    items: Iterable[GameInFile], selection: Selection, unread: list[Finding]
) -> Iterator[tuple[str, int, Record]]:
    """Each with its file and number. What cannot be read goes to `unread`.

    A game that is not installed is a record too, though it has no events or actions to give.
    """
    for file, number, game in filter(selection.keeps, items):
        if isinstance(game, Skipped):
            continue
        try:
            record = record_of(game, file, number) if isinstance(game, StoredGame) else None
        except PaipuError:
            record = None
        if record is None:
            # Damage is what stopped the reading, even of a game that is not installed.
            findings = verdict_on(file, number, game).findings
            unread += sorted(findings, key=lambda finding: finding.code == "unsupported")[:1]
        else:
            yield file, number, record


def status_of(record: Record) -> str:
    return "finished" if record.scores is not None else "aborted" if record.over else "unfinished"


def time_text(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def listed(file: str, number: int, record: Record) -> ListedGame:
    started, status = time_text(record.started), status_of(record)
    game = record.id, record.game, record.version, record.installed
    result = record.players, status, record.scores
    return ListedGame(*game, file, number, started, *result, link_of(record))


def roles_of(record: Record) -> tuple[str, ...]:
    try:
        return tuple(record._trusting(record._game.roles, record.events))
    except PaipuError:
        return ()


def seats_of(record: Record) -> list[tuple[int, str, str | None, str | None, int | None]]:
    """Each seat with its player's name and id, its role and its score."""
    roles, scores = dict(enumerate(roles_of(record))), dict(enumerate(record.scores or ()))
    return [
        (sat.seat, sat.name, sat.player_id, roles.get(sat.seat), scores.get(sat.seat))
        for sat in record._events
        if type(sat) is Sat
    ]
