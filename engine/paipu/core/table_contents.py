"""What a server's table holds, and what is wrong with it, as far as can be told without replay."""

from collections.abc import Sequence

from msgspec import Struct

from paipu import _limits
from paipu._errors import LogError
from paipu.core.record import Record, record_of
from paipu.core.storage.codec import is_closed
from paipu.core.storage.stored_games import game_of_table
from paipu.core.storage.table_notes import (
    Note,
    Progress,
    Seating,
    decode_listing,
    decode_note,
    without_player,
)
from paipu.core.table import Table
from paipu.log.stores.sql.tables import LOST

StoredChanges = Sequence[tuple[bytes, bytes]]  # the frame and the note of each
DAMAGED_SUMMARY = "its summary for the lobby is damaged"


class Notes(Struct, frozen=True):
    """A table's notes, and where they leave it."""

    each: list[Note]
    progress: Progress
    seating: Seating

    def fit(self, record: Record, table: Table) -> bool:
        """Whether they leave the game where its log does. `table` is resumed from `record`."""
        progress = self.progress
        if len(self.seating.occupants) != table.seats or sum(progress.turns) != len(record.actions):
            return False
        if progress.stage == "over":
            return table.over
        if progress.stage == "waiting":
            return not table.players and not table.over
        if progress.stage == "revealing":
            return bool(table.to_reveal)
        if progress.paused_at is None:
            return set(progress.acting) == set(table.to_act)
        return 0 < progress.paused_at <= len(record.events)


class Contents(Struct, frozen=True):
    record: Record | None  # `None` if the log is damaged
    notes: Notes | None  # `None` if any is damaged or missing
    fault: str | None  # names no card, so it may be shown while the game is in play

    @property
    def finished(self) -> Record | None:
        """The record, if the game is over. Its log is ahead of the table during a pause."""
        if self.record is None or not is_closed(self.record._stored):
            return None
        return self.record if self.notes is None or self.notes.progress.stage == "over" else None


def contents_of(table: str, changes: StoredChanges) -> Contents:
    record, notes, faults = None, None, []
    try:
        notes = notes_of(changes)
    except LogError as error:
        faults.append(str(error))
    try:
        record = record_in([frame for frame, _ in changes])
    except LogError:  # whose message could name a card
        faults.append("its log is damaged")
    if record is not None and record.id != table:
        faults.append(f"its log is that of game {record.id}")
        record = None
    if record and notes and notes.progress.stage == "over" and not is_closed(record._stored):
        faults.append("its notes say that the game is over, and its log does not")
    return Contents(record, notes, "; ".join(faults) or None)


def finished_record(changes: StoredChanges) -> Record | None:
    """The game of a table that is known to have ended, whatever has become of its notes."""
    try:
        record = record_in([frame for frame, _ in changes])
    except LogError:
        return None
    return record if is_closed(record._stored) else None


def notes_of(changes: StoredChanges) -> Notes:
    """`LogError` unless all are there and sound."""
    each: list[Note] = []
    try:
        for _, stored in changes:
            each.append(decode_note(stored))
    except (ValueError, RecursionError):
        if tuple(changes[version := len(each)]) == LOST:
            raise LogError(f"its change {version} is missing or damaged") from None
        raise LogError(f"the note of its change {version} is damaged") from None
    progress = next((note.progress for note in reversed(each) if note.progress), None)
    seating = None
    for note in [note for note in each if note.seating or note.forgotten]:
        seating = note.seating or seating
        if note.forgotten is not None and seating is not None:
            seating = without_player(seating, note.forgotten)
    if progress is None or seating is None or not _fit(progress, seating):
        raise LogError("its notes have seats or times that cannot be right")
    return Notes(each, progress, seating)


def summary_fault(table: str, summary: bytes) -> str | None:
    try:
        sound = not summary or decode_listing(summary).id == table
    except (ValueError, RecursionError):
        sound = False
    return None if sound else DAMAGED_SUMMARY


def _fit(progress: Progress, seating: Seating) -> bool:
    seats = len(seating.occupants)
    if len(progress.turns) != seats or len(progress.timeouts) != seats:
        return False
    # A time that a column cannot hold would fail the commit of every table that shared it.
    times = progress.public_at, progress.began, seating.created
    if not 0 <= min(times) <= max(times) <= _limits.LAST_MOMENT:
        return False
    if progress.stage in ("revealing", "playing") and not all(seating.occupants):
        return False
    if progress.stage == "playing" and not progress.acting and progress.paused_at is None:
        return False
    return all(0 <= seat < seats for seat in progress.acting)


def record_in(frames: Sequence[bytes]) -> Record:
    """A store's writes are atomic, so a log that is cut short is damaged, and not torn."""
    return record_of(game_of_table(b"".join(frames), ""), "", 1)
