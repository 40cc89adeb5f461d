"""Takes archived games out of a store. Each leaves its id, place and digest behind.

A game is first reserved for one log, so that no two runs copy it to different ones. While it is,
its row in `finished` has that log's full path as its `archive`, and no `digest`.
"""

from collections.abc import Sequence

from paipu.log.stores.sql.database import Database, marks
from paipu.log.stores.sql.tables import ARCHIVED, TableRow, archive_name, tables_where

_JOINED = "JOIN {finished} f ON f.place = t.place AND f.number = t.number "
_IN_STORE = _JOINED + f"WHERE packed <> {ARCHIVED} AND due IS NULL AND "
# Given a join, PostgreSQL expects few rows, and reads both tables whole for each batch.
_ENDED_BEFORE = """
WHERE t.number IN (
    SELECT number FROM {finished} f WHERE place > ? AND CAST(ended AS bigint) < ? AND ? <> (
        SELECT packed FROM {tables} o WHERE o.number = f.number AND o.place = f.place
            AND due IS NULL
    ) ORDER BY place LIMIT ?
) ORDER BY t.place
"""
_NAME_ARCHIVE = """
WITH given (place, digest, archive) AS (VALUES ...)
UPDATE {finished} AS f SET (digest, archive) = (
    SELECT g.digest, g.archive FROM given g WHERE g.place = f.place
) WHERE place IN (SELECT place FROM given)
"""


def ended_before(database: Database, time: int, after: int, limit: int) -> list[TableRow]:
    """The filed tables past place `after` that ended before `time`, and are not archived."""
    return tables_where(database, _ENDED_BEFORE, (after, time, ARCHIVED, limit))


def reserve(database: Database, tables: Sequence[TableRow], log: bytes) -> set[int]:
    """Gives the numbers of those that are now reserved for this log, or were already."""
    places = [row.place for row in tables]
    these = f"f.place IN {marks(places)}"
    with database.exclusively():
        update = f"UPDATE {{finished}} AS f SET archive = ? WHERE archive IS NULL AND {these}"
        database.rows(update, (log, *places))
        query = "SELECT t.number FROM {tables} t " + _IN_STORE + f"archive = ? AND {these}"
        return {number for (number,) in database.rows(query, (log, *places))}


def reserved(database: Database) -> dict[bytes, list[int]]:
    """The numbers of the tables that are reserved for each log."""
    query = "SELECT CAST(archive AS {blob}), t.number FROM {tables} t " + _IN_STORE
    logs: dict[bytes, list[int]] = {}
    for log, number in database.rows(query + "archive IS NOT NULL ORDER BY f.place"):
        logs.setdefault(log, []).append(number)
    return logs


def release(database: Database, tables: Sequence[TableRow], log: bytes) -> None:
    """For tables that are reserved for a log that is known not to have them."""
    places = [row.place for row in tables]
    with database.exclusively():
        database.rows(
            "UPDATE {finished} SET archive = NULL WHERE digest IS NULL"
            f" AND CAST(archive AS {{blob}}) = ? AND place IN {marks(places)}",
            (log, *places),
        )


def remove(database: Database, games: Sequence[tuple[TableRow, bytes]], archive: str) -> None:
    """For tables, each with its game's digest, that are safely in the log named `archive`."""
    numbers, places = [row.number for row, _ in games], [row.place for row, _ in games]
    name = archive.encode(errors="replace")
    these = f"WHERE number IN {marks(numbers)}"
    with database.exclusively():
        database.rows(f"SELECT 1 FROM {{tables}} {these} ORDER BY id {{locked}}", numbers)
        database.rows(f"UPDATE {{tables}} SET packed = ?, filed = 1 {these}", (ARCHIVED, *numbers))
        database.with_values(_NAME_ARCHIVE, [(row.place, digest, name) for row, digest in games])
        database.rows(f"DELETE FROM {{packs}} WHERE place IN {marks(places)}", places)
        database.rows(f"DELETE FROM {{changes}} {these}", numbers)
        database.rows(f"DELETE FROM {{players}} {these}", numbers)
    database.shrink()


def archive_of(database: Database, table: str) -> str | None:
    """The log that a table was moved to, if it was."""
    query = "SELECT CAST(archive AS {blob}) FROM {tables} t " + _JOINED
    found = database.rows(query + "WHERE id = ? AND packed = ?", (table, ARCHIVED))
    return archive_name(found[0][0] or b"") if found else None
