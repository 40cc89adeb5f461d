"""Reads tables out of their rows. SQLite lets any column hold anything, so each is cast."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from paipu.log.stores.packs import unpack_frames, unpack_notes
from paipu.log.stores.sql.database import Database

ARCHIVED = 2**31 - 1  # as a table's `packed`, which makes any write to it lose
LOST = (b"", b"")  # stands for the frame and note of changes whose rows are missing

# One row for each table, since the event loop is disturbed each time that a row is fetched.
_TABLES = """
SELECT t.number, CAST(id AS text), CAST(summary AS {blob}), due IS NOT NULL, name IS NOT NULL,
    CAST(packed AS bigint), CAST(t.place AS bigint), {last_version},
    CAST(frames AS {blob}), CAST(notes AS {blob}),
    (SELECT {listed} FROM {changes} c WHERE c.number = t.number AND c.version >= ?)
FROM {tables} t LEFT JOIN {packs} p ON p.place = t.place AND packed > ?
"""


class TableRow(Struct, frozen=True, gc=False):
    number: int
    id: str
    summary: bytes
    live: bool
    indexed: bool  # false until a host that keeps the indexes has written to it
    packed: int  # how many of its changes have been moved to `packs`
    place: int | None  # in the order of finished games
    changes: list[tuple[bytes, bytes]]

    @property
    def archived(self) -> bool:
        return self.packed == ARCHIVED


def tables_where(
    database: Database, which: str, values: Sequence[object] = (), start: int = 0
) -> list[TableRow]:
    """The tables that the end of a query picks out, each with its changes from `start`."""
    return [
        TableRow(number, id_, summary or b"", bool(live), bool(indexed), packed, place, changes)
        for number, id_, summary, live, indexed, packed, place, *stored in database.rows(
            _TABLES + which, (start, start, *values)
        )
        for changes in [[] if packed == ARCHIVED else _changes(start, packed, *stored)]
    ]


def changes_of(database: Database, table: str, start: int) -> list[tuple[bytes, bytes]]:
    found = tables_where(database, "WHERE id = ?", (table,), start)
    return found[0].changes if found else []


def archive_name(stored: bytes) -> str:
    """It is kept as bytes, since a database's encoding may lack its characters."""
    return stored.decode(errors="replace")


def _changes(
    start: int, packed: int, last: int | None, frames: Any, notes: Any, listed: str | None
) -> list[tuple[bytes, bytes]]:
    changes = _unpacked(packed, frames, notes)[start:] if packed > start else []
    cells = listed.split(":") if listed else []
    versions, version = list(map(int, cells[::3])), max(start, packed)
    loose = zip(map(bytes.fromhex, cells[1::3]), map(bytes.fromhex, cells[2::3]), strict=True)
    for found, change in sorted(zip(versions, loose, strict=True)):
        if found != version:
            changes.append(LOST)
        changes.append(change)
        version = found + 1
    if not start and (not changes or last not in (None, version - 1)):
        changes.append(LOST)
    return changes


def _unpacked(count: int, frames: bytes | None, notes: bytes | None) -> list[tuple[bytes, bytes]]:
    """Damage to one of the two leaves the other."""
    all_frames, all_notes = unpack_frames(frames), unpack_notes(notes)
    found = len(all_frames or all_notes or ())
    if all_notes is None or len(all_notes) != found:
        all_notes = [b""] * found
    changes = list(zip(all_frames or [b""] * found, all_notes, strict=True))
    return changes if all_frames and found == count else [*changes, LOST]
