"""The game in each of a store's tables."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from paipu._errors import LogError
from paipu.core.model.fairness import game_id
from paipu.core.storage.codec import digest_of, opening_of
from paipu.core.storage.stored_games import StoredGame, game_of_table
from paipu.log.scanner import Damage
from paipu.log.stores.locations import reading
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.indexes import numbered
from paipu.log.stores.sql.logs import TableLog, all_logs
from paipu.log.stores.sql.tables import TableRow

TABLE_ID = re.compile("[0-9a-f]{16}")


def tables_in(location: str, live: bool) -> Iterator[tuple[TableLog, StoredGame | None]]:
    """Oldest first, each with its game unless that is archived."""
    with reading(location) as database:
        for table in all_logs(database, live):
            yield table, None if table.archive is not None else game_in(database, table)


def game_in(database: Database, table: TableLog) -> StoredGame:
    """It is marked as damaged if a host's table holds another game's log."""
    game = game_of_table(table.log, table.id)
    if game.damage is not None or not id_bytes(table.id):
        return game
    held = id_of(game.stored)
    if held in (None, table.id) or not any(map(is_hosted, numbered(database, [table.number]))):
        return game
    damage = Damage(0, "damaged", f"table {table.id}: its log is that of game {held}")
    return replace(game, damage=damage, table=table.id)


def id_of(stored: bytes) -> str | None:
    """`None` where the opening cannot be read."""
    opened = opening_of(stored)
    if opened is None:
        return None
    return game_id(opened, b"" if opened.commitment else digest_of(stored))


def id_bytes(table: str) -> bytes:
    """Empty if this could not be a game's id."""
    return bytes.fromhex(table) if TABLE_ID.fullmatch(table) else b""


def is_hosted(row: TableRow) -> bool:
    """False for a table that a program wrote straight to the store, with notes of its own."""
    return row.indexed or row.packed > 0 or _any_is_ours(note for _, note in row.changes)


def _any_is_ours(notes: Iterable[bytes]) -> bool:
    from paipu.core.storage.table_notes import decode_note

    for note in notes:
        with suppress(ValueError, RecursionError, LogError):
            decode_note(note)
            return True
    return False
