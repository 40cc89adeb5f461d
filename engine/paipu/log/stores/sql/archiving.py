"""Takes archived games out of a store. Each leaves its id, place and digest behind."""

from collections.abc import Sequence

from paipu.log.stores.sql.database import Database, marks
from paipu.log.stores.sql.tables import ARCHIVED, TableRow, archive_name, tables_where

_JOINED = "JOIN {finished} f ON f.place = t.place AND f.number = t.number "
_NAME_ARCHIVE = """
WITH given (place, digest, archive) AS (VALUES ...)
UPDATE {finished} AS f SET (digest, archive) = (
    SELECT g.digest, g.archive FROM given g WHERE g.place = f.place
) WHERE place IN (SELECT place FROM given) AND archive IS NULL
"""


def ended_before(database: Database, time: int, after: int, limit: int) -> list[TableRow]:
    """The filed tables past place `after` that ended before `time`, and are not archived."""
    which = "WHERE f.place > ? AND ended < ? AND packed <> ? ORDER BY f.place LIMIT ?"
    return tables_where(database, _JOINED + which, (after, time, ARCHIVED, limit))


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
