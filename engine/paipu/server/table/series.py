"""A table that is set to several games: the link in each log, the next deal, and the standings."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from paipu import _limits
from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.events import Opened
from paipu.core.model.series import SERIES_KEY, SeriesLink, series_link
from paipu.core.model.settings import document_text, read_document
from paipu.core.storage.table_notes import Note, Seating, now
from paipu.core.table_contents import Contents
from paipu.server.limits import Limits
from paipu.server.messages import Standing
from paipu.server.table import deadlines, seating
from paipu.server.table.stored_table import Plan, StoredTable


def first_meta(meta: Mapping[str, Any] | None, games: int | None) -> dict[str, Any] | None:
    """The application's `meta`, and in a series the first game's link."""
    own = {} if meta is None else read_document(_text(meta), "meta")
    for key in own:
        if key.startswith("paipu."):
            raise PaipuError(f"meta cannot have {quoted(key)}: keys that begin so are paipu's own")
    if games is None:
        return None if meta is None else own
    link = _first_link(games)
    _text(_linked(own, replace(link, game=games, previous="0" * 64)))  # the last game's must fit
    return _linked(own, link)


def next_meta(stored: StoredTable) -> dict[str, Any] | None:
    opened = stored.events[0]
    assert isinstance(opened, Opened)
    if opened.meta is None:
        return None
    meta = read_document(opened.meta, "meta")
    if (link := series_link(opened)) is None:
        return meta
    if not is_continued(stored):
        return _linked(meta, _first_link(link.of))
    return _linked(meta, replace(link, game=link.game + 1, previous=stored.table.record().digest))


def goes_on(seats: Seating, scores: tuple[int, ...] | None) -> bool:
    """Whether another game follows one that is over. An aborted game ends its series."""
    return scores is not None and seats.round < (seats.settings.series or 0)


def is_continued(stored: StoredTable) -> bool:
    """Whether the table that follows this finished one is the next game of its series."""
    return goes_on(stored.seating, stored.table.scores)


def next_game_is_owed(contents: Contents) -> bool:
    record, notes = contents.finished, contents.notes
    if record is None or notes is None or notes.seating.rematch is not None:
        return False
    return goes_on(notes.seating, record.scores)


def standings(stored: StoredTable) -> tuple[Standing, ...] | None:
    """For a table that is over: best first, if it ends a series. Equal totals share a place."""
    if stored.seating.settings.series is None or is_continued(stored):
        return None
    seated = [(seat, each) for seat, each in enumerate(stored.seating.occupants) if each]
    totals = [each.total for _, each in seated]
    return tuple(
        Standing(1 + sum(total > each.total for total in totals), seat, each.name, each.total)
        for seat, each in sorted(seated, key=lambda pair: -pair[1].total)
    )


def start_next_game(stored: StoredTable, limits: Limits, resumed: int) -> Plan | None:
    """Seats whoever has not come back in time, so that nobody can hold a series up.

    `resumed` is when the host started or its store last failed. The wait begins again from then.
    """
    progress, occupants = stored.progress, stored.seating.occupants
    if not stored.between_games or (deadlines.due(stored.seating, progress, limits) or 0) > now():
        return None
    if progress.began < resumed and not all(each and each.ready for each in occupants):
        return Plan(Note(replace(progress, began=resumed)))
    everyone = tuple([each and replace(each, ready=True) for each in occupants])
    return seating.deal(stored, replace(stored.seating, occupants=everyone), ())


def _first_link(games: int) -> SeriesLink:
    return SeriesLink(secrets.token_hex(8), 1, games, None)


def _linked(meta: Mapping[str, Any], link: SeriesLink) -> dict[str, Any]:
    return {**meta, SERIES_KEY: msgspec.to_builtins(link)}


def _text(meta: Mapping[str, Any]) -> str:
    return document_text(meta, "meta", _limits.META_BYTES)
