"""The lookups that cost the same in a store of any size: lobby, players and finished games."""

from hashlib import sha256

from msgspec import Struct

from paipu.log.stores.protocol import Change
from paipu.log.stores.sql.database import Database, marks
from paipu.log.stores.sql.tables import TableRow, archive_name, tables_where

KEY_BYTES = 8
# One row, since the event loop is disturbed each time that a row is fetched. With `+ 0`, no
# planner prefers the index on `due`.
_LOBBY = """
SELECT {summaries} FROM (
    SELECT id, summary FROM {tables} WHERE rank IS NOT NULL AND due + 0 IS NOT NULL ...
) AS listed
"""
# A place that only `packs` has is given too, so that a lost row is not passed over in silence.
_FINISHED = """
SELECT p.place, CAST(ended AS bigint), t.number, CAST(id AS text),
    CASE WHEN digest IS NOT NULL THEN CAST(archive AS {blob}) END
FROM (
    SELECT place FROM (SELECT place FROM {finished} WHERE place >= ? ORDER BY place LIMIT ?) a UNION
    SELECT place FROM (SELECT place FROM {packs} WHERE place >= ? ORDER BY place LIMIT ?) b
) p LEFT JOIN {finished} f ON f.place = p.place
LEFT JOIN {tables} t ON t.number = f.number AND t.place = f.place
ORDER BY p.place LIMIT ?
"""


class IndexedChange(Change, frozen=True, gc=False):
    """What a host gives a built-in store. Any other store gets a plain `Change`."""

    rank: int | None  # in the lobby, lowest first
    name: bytes  # the key of the table's name
    players: bytes  # the keys of accounts to add to the table's, end to end
    only_a_move: bool  # the game goes on, and all but `due` is as the last change left it


class FinishedRow(Struct, frozen=True, gc=False):
    place: int
    ended: int | None  # `None` where the row in `finished` is gone
    number: int | None  # `None`, as is `id`, where the table's row is gone or damaged
    id: str | None
    archive: str | None


def key_of(text: str) -> bytes:
    """Short, and storable in a database of any encoding. Readers check the text itself."""
    return sha256(text.encode(errors="surrogatepass")).digest()[:KEY_BYTES]


def indexed(change: Change) -> tuple[object, ...]:
    """The values of an `IndexedChange`, for any change."""
    plain = change.table, change.version, change.frame, change.note, change.summary, change.due
    if isinstance(change, IndexedChange):
        return *plain, change.rank, change.name, change.players
    return *plain, 0 if change.summary and change.due is not None else None, None, b""


def lobby(database: Database, name: bytes | None, limit: int) -> list[tuple[str, bytes]]:
    """Ids and summaries by rank. With a `name`, those that have it or are not yet indexed."""
    if name is None:
        return _listed(database, "ORDER BY rank LIMIT ?", limit)
    named = _listed(database, "AND name = ? ORDER BY rank LIMIT ?", name, limit)
    return named + _listed(database, "AND rank = 0 AND name IS NULL")


def _listed(database: Database, which: str, *values: object) -> list[tuple[str, bytes]]:
    [(listed,)] = database.rows(_LOBBY.replace("...", which), values)
    return [
        (bytes.fromhex(table).decode(errors="replace"), bytes.fromhex(summary))
        for table, summary in (row.split(":") for row in (listed.split(",") if listed else ()))
    ]


def count_live(database: Database) -> int:
    return int(database.rows("SELECT count(*) FROM {tables} t WHERE due IS NOT NULL")[0][0])


def live_numbers(database: Database) -> list[int]:
    return sorted(n for (n,) in database.rows("SELECT number FROM {tables} WHERE due IS NOT NULL"))


def numbered(database: Database, numbers: list[int]) -> list[TableRow]:
    """The tables that have these numbers, in the order given."""
    which = f"WHERE t.number IN {marks(numbers)}"
    found = {row.number: row for row in tables_where(database, which, numbers)} if numbers else {}
    return [found[number] for number in numbers if number in found]


def finished(database: Database, first: int, limit: int) -> list[FinishedRow]:
    rows = database.rows(_FINISHED, (first, limit, first, limit, limit))
    return [
        FinishedRow(place, ended, number, table, archive and archive_name(archive))
        for place, ended, number, table, archive in rows
    ]


def last_place(database: Database) -> int:
    """The last that was ever given, even if its row is gone."""
    return int(database.rows("{last_place}")[0][0] or 0)


def unfiled_of(database: Database, player: bytes) -> list[int]:
    """The numbers of the tables at which a player has sat, and that are not yet filed."""
    query = "SELECT CAST(number AS bigint) FROM {players} WHERE player = ? AND place = 0"
    return sorted(number for (number,) in database.rows(query, (player,)))


def filed_of(database: Database, player: bytes, before: int, limit: int) -> list[tuple[int, int]]:
    """The places and numbers of a player's filed tables, latest first."""
    return database.rows(
        "SELECT CAST(place AS bigint), CAST(number AS bigint) FROM {players} p"
        " WHERE player = ? AND p.place > 0 AND p.place < ? ORDER BY p.place DESC LIMIT ?",
        (player, before, limit),
    )
