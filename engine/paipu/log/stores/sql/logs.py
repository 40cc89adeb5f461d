"""Reads a store's logs in bulk, for audits and exports."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from paipu.log.stores.packs import unpack_log
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.tables import ARCHIVED, archive_name

_LOGS = """
SELECT t.number, CAST(id AS text), due IS NOT NULL, CAST(packed AS bigint), CAST(frames AS {blob}),
    CAST(digest AS {blob}), CAST(archive AS {blob}), {log}
FROM {tables} t LEFT JOIN {packs} p ON p.place = t.place
LEFT JOIN {finished} f ON f.place = t.place AND f.number = t.number
"""
_PAGE = "WHERE t.number >= ? AND (? OR due IS NULL) ORDER BY t.number LIMIT 32"
_FIRST_ROWS = """
SELECT count(*), count(CASE WHEN (? OR due IS NULL) AND packed <> ? THEN 1 END)
FROM (SELECT due, packed FROM {tables} t WHERE number <= ? ORDER BY number LIMIT ?) first_rows
"""
_ID_DIGITS = 16
MOST_COUNTED = 10_000


class TableLog(Struct, frozen=True, gc=False):
    number: int
    id: str
    live: bool
    log: bytes  # empty if it is archived, or if nothing of it can be read
    archive: str | None = None  # the log that it was moved to
    digest: bytes = b""  # of a game that is archived


def all_logs(database: Database, live: bool) -> Iterator[TableLog]:
    """Oldest first, with the archived games in their places."""
    number = -(2**63)
    # A page at a time, since a long read would keep a running server's WAL from shrinking.
    while number < 2**63 and (page := logs_where(database, _PAGE, (number, live))):
        number = page[-1].number + 1
        yield from page


def logs_with_id(database: Database, digits: str) -> list[TableLog]:
    """Of the tables whose ids begin with these hex digits. A range, so that the index serves."""
    ends = digits.ljust(_ID_DIGITS, "0"), digits.ljust(_ID_DIGITS, "f")
    found = logs_where(database, "WHERE id BETWEEN ? AND ?", ends)
    return [table for table in found if table.id.startswith(digits)]


def newest_log(database: Database) -> list[TableLog]:
    return logs_where(database, "ORDER BY t.number DESC LIMIT 1")


def position_of(database: Database, table: TableLog, live: bool) -> int:
    """Its number among the games that a reader is given; 0 if too many tables precede it."""
    [(rows, games)] = database.rows(_FIRST_ROWS, (live, ARCHIVED, table.number, MOST_COUNTED + 1))
    return int(games) if rows <= MOST_COUNTED else 0


def logs_where(database: Database, which: str, values: Sequence[object] = ()) -> list[TableLog]:
    logs = []
    rows = database.logs(_LOGS + which, values)
    for number, table, due, packed, frames, digest, archive, loose in rows:
        if packed == ARCHIVED and archive is not None:
            name = archive_name(archive)
            logs.append(TableLog(number, table, bool(due), b"", name, digest or b""))
        else:
            first = b"" if frames is None else unpack_log(frames) or b""
            logs.append(TableLog(number, table, bool(due), first + loose))
    return logs
