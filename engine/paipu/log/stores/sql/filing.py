"""Files ended tables: numbers them in the order of finished games, and packs their changes.

Commits to PostgreSQL become visible in no fixed order, so a number that a move took could appear
behind a reader's cursor. Filing gives numbers afterwards, in transactions that run one at a time.
"""

from collections.abc import Sequence

from msgspec import Struct

from paipu.log.stores.protocol import Change
from paipu.log.stores.sql.database import Database, marks
from paipu.log.stores.sql.tables import TableRow, tables_where

_PRESENT = """
SELECT number, CAST(packed AS bigint), CAST(place AS bigint),
    (SELECT f.place FROM {finished} f WHERE f.place = t.place AND f.number = t.number)
FROM {tables} t WHERE number IN ... AND due IS NULL ORDER BY id {locked}
"""
# A table that was written to after it was read has changes left over, and stays unfiled.
_MARK_FILED = """
WITH given (number, place, changes, packs) AS (VALUES ...)
UPDATE {tables} AS t SET (place, packed, filed, rank) = (
    SELECT coalesce(CAST(g.place AS bigint), t.place),
        CASE WHEN g.packs = 1 THEN g.changes ELSE t.packed END,
        CASE WHEN g.packs = 1 AND EXISTS (
            SELECT 1 FROM {changes} c WHERE c.number = g.number AND c.version >= g.changes
        ) THEN 0 ELSE 1 END,
        CAST(NULL AS bigint)
    FROM given g WHERE g.number = t.number
) WHERE number IN (SELECT number FROM given)
"""
_ROWS = 300  # of three values, within the 999 that any SQLite allows a statement


class Filing(Struct, frozen=True):
    table: TableRow  # as it was read
    ended: int
    pack: tuple[bytes, bytes] | None = None  # a damaged table's rows are left as they are
    players: tuple[bytes, ...] = ()
    forgotten: tuple[bytes, ...] = ()


def unfiled(database: Database, limit: int) -> list[TableRow]:
    """Ended tables that are new, or that have been written to since they were filed."""
    which = "WHERE due IS NULL AND filed <> 1 ORDER BY t.number LIMIT ?"
    return tables_where(database, which, (limit,))


def file(database: Database, filings: Sequence[Filing]) -> None:
    """Leaves out any table that another process has filed since it was read."""
    numbers = [each.table.number for each in filings]
    with database.exclusively():
        present = database.rows(_PRESENT.replace("...", marks(numbers)), numbers)
        places = {(number, packed, had): place for number, packed, had, place in present}
        placed, new = list[tuple[Filing, int | None]](), []
        for each in filings:
            if (key := (each.table.number, each.table.packed, each.table.place)) not in places:
                continue
            if places[key] is not None:
                placed.append((each, places[key]))
            elif each.table.packed == 0:
                new.append(each)
            else:  # its place is damaged, and a pack written there could replace another table's
                placed.append((Filing(each.table, each.ended), None))
        if new:
            ended = [(each.table.number, each.ended) for each in new]
            placed += zip(new, database.add_finished(ended), strict=True)
        if placed:
            _pack(database, placed)
            _index_players(database, placed)


def _pack(database: Database, placed: Sequence[tuple[Filing, int | None]]) -> None:
    database.with_values(
        "INSERT INTO {packs} (place, frames, notes) VALUES ..."
        " ON CONFLICT (place) DO UPDATE SET frames = excluded.frames, notes = excluded.notes",
        [(place, *each.pack) for each, place in placed if each.pack],
    )
    database.with_values(
        _MARK_FILED,
        [(f.table.number, place, len(f.table.changes), int(bool(f.pack))) for f, place in placed],
    )
    if numbers := [each.table.number for each, _ in placed if each.pack]:
        database.rows(
            f"DELETE FROM {{changes}} AS c WHERE number IN {marks(numbers)}"
            " AND version < (SELECT packed FROM {tables} t WHERE t.number = c.number)",
            numbers,
        )


def _index_players(database: Database, placed: Sequence[tuple[Filing, int | None]]) -> None:
    seats = [(each.table.number, key, place) for each, place in placed for key in each.players]
    for start in range(0, len(seats), _ROWS):
        database.with_values(
            "INSERT INTO {players} (number, player, place) VALUES ..."
            " ON CONFLICT (number, player) DO UPDATE SET place = excluded.place",
            seats[start : start + _ROWS],
        )
    for each, _ in placed:
        for key in each.forgotten:
            query = "DELETE FROM {players} WHERE number = ? AND player = ?"
            database.rows(query, (each.table.number, key))


def reopen(database: Database, table: TableRow) -> None:
    """Makes a table due that is marked as ended, though its game is not over."""
    database.rows(
        "UPDATE {tables} AS t SET due = 0 WHERE number = ? AND due IS NULL AND NOT EXISTS"
        " (SELECT 1 FROM {changes} c WHERE c.number = t.number AND c.version >= ?)",
        (table.number, len(table.changes)),
    )


def end(database: Database, change: Change) -> None:
    """Ends a table whose versions are damaged, with a change after the last row that it has."""
    with database.exclusively():
        query = "SELECT number, CAST(packed AS bigint) FROM {tables} WHERE CAST(id AS text) = ?"
        for number, packed in database.rows(query + " {locked}", (change.table,)):
            [(version,)] = database.rows(
                "SELECT max(version) + 1 FROM {changes} WHERE number = ? AND version < 1000000000",
                (number,),
            )
            database.rows(
                "INSERT INTO {changes} (number, version, frame, note) VALUES (?, ?, ?, ?)",
                (number, packed if version is None else int(version), change.frame, change.note),
            )
            database.rows(
                "UPDATE {tables} SET summary = ?, due = NULL, rank = NULL, filed = 0"
                " WHERE number = ?",
                (b"", number),
            )


def erase_notes(database: Database, table: TableRow) -> None:
    """For an ended table that is too damaged for one player to be taken out of its notes."""
    with database.exclusively():
        database.rows("UPDATE {changes} SET note = ? WHERE number = ?", (b"\xc0", table.number))
        database.rows(
            "UPDATE {packs} SET notes = ? WHERE place IN"
            " (SELECT place FROM {finished} WHERE place = ? AND number = ?)",
            (b"", table.place, table.number),
        )
        database.rows("DELETE FROM {players} WHERE number = ?", (table.number,))
