"""Reads how a store's rows refer to each other, for an audit.

Each query is one statement, so it sees the store at one moment, whatever is being written.
"""

from collections.abc import Iterator

from msgspec import Struct

from paipu.log.stores.packs import unpack_log
from paipu.log.stores.sql.database import Database

_LINKS = """
SELECT t.number, CAST(id AS text), CAST(summary AS {blob}), due IS NOT NULL, FILED,
    CAST(packed AS bigint), CAST(t.place AS bigint), f.place IS NOT NULL,
    archive IS NOT NULL AND length(CAST(digest AS {blob})) = 32, {last_version},
    EXISTS (SELECT 1 FROM {changes} c WHERE c.number = t.number), CAST(notes AS {blob})
FROM {tables} t LEFT JOIN {packs} p ON p.place = t.place
LEFT JOIN {finished} f ON f.place = t.place AND f.number = t.number
WHERE t.number >= ? ORDER BY t.number LIMIT 128
"""
_STRAY_CHANGES = """
SELECT CAST(n.number AS bigint),
    (SELECT CAST(frame AS {blob}) FROM {changes} c WHERE c.number = n.number AND version = 0)
FROM (SELECT DISTINCT number FROM {changes}) n
WHERE NOT EXISTS (SELECT 1 FROM {tables} t WHERE t.number = n.number)
"""
_STRAY_FINISHED = """
SELECT CAST(f.number AS bigint), f.place, CAST(id AS text),
    (SELECT CAST(frames AS {blob}) FROM {packs} p WHERE p.place = f.place)
FROM {finished} f LEFT JOIN {tables} t ON t.number = f.number
WHERE t.place IS NULL OR t.place <> f.place
"""
_STRAY_PACKS = """
SELECT place, CAST(frames AS {blob}) FROM {packs} p
WHERE NOT EXISTS (SELECT 1 FROM {finished} f WHERE f.place = p.place)
"""


class Links(Struct, frozen=True, gc=False):
    number: int
    id: str
    summary: bytes
    live: bool
    filed: bool
    packed: int
    place: int | None
    has_finished_row: bool
    names_archive: bool | None  # and a digest
    last_version: int | None  # which only PostgreSQL keeps
    has_changes: bool
    packed_notes: bytes | None


class Stray(Struct, frozen=True):
    """Rows that no table refers to."""

    kind: str  # changes, packs or finished
    number: int | None
    place: int | None
    opening: bytes  # the start of its log, if that is among them
    table: str | None = None  # the one that has this number, but another place


def all_links(database: Database) -> Iterator[list[Links]]:
    """A page at a time, oldest first."""
    query = _LINKS.replace("FILED", "filed = 1" if database.migrated else "0 = 1")
    number = -(2**63)
    while number < 2**63 and (page := database.rows(query, (number,))):
        number = page[-1][0] + 1
        yield [Links(*row) for row in page]


def strays(database: Database) -> Iterator[Stray]:
    for number, frame in database.rows(_STRAY_CHANGES):
        yield Stray("changes", number, None, frame or b"")
    if database.migrated:
        for number, place, table, frames in database.rows(_STRAY_FINISHED):
            yield Stray("finished", number, place, _opening(frames), table)
        for place, frames in database.rows(_STRAY_PACKS):
            yield Stray("packs", None, place, _opening(frames))


def _opening(frames: bytes | None) -> bytes:
    return unpack_log(frames) or b""
