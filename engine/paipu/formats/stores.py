"""The ways to read a store's games: all of them, or some by their ids."""

from collections.abc import Callable, Iterable, Iterator

from paipu._words import printable
from paipu.core.storage.stored_games import StoredGame, game_of_table, stored_games_of
from paipu.core.storage.stored_tables import game_in, id_of, is_hosted
from paipu.log.stores.locations import reading
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.indexes import numbered
from paipu.log.stores.sql.logs import logs_with_id, newest_log, position_of
from paipu.log.stores.urls import without_password
from paipu.system.notices import notify

NumberedGames = Iterator[tuple[int, StoredGame]]
# Given a store's location, and whether to include the games in play.
StoreReader = Callable[[str, bool], NumberedGames]


def every_game(location: str, live: bool) -> NumberedGames:
    return enumerate(stored_games_of(location, live), 1)


def games_with_ids(ids: Iterable[str], location: str, live: bool) -> NumberedGames:
    """At least the games whose ids begin with these digits. A notice names each archived one."""
    with reading(location) as database:
        if not _has_games_ids(database):
            yield from every_game(location, live)
            return
        found = {table.number: table for each in ids for table in logs_with_id(database, each)}
        for _, table in sorted(found.items()):
            if table.archive is not None:
                moved = f"game {printable(table.id)} was archived to {printable(table.archive)}"
                notify(f"{without_password(location)}: {moved}")
            elif live or not table.live:
                yield position_of(database, table, live), game_in(database, table)


def _has_games_ids(database: Database) -> bool:
    """A host names each table for its game. A program that writes to a store itself need not."""
    for table in newest_log(database):
        if id_of(game_of_table(table.log, table.id).stored) not in (None, table.id):
            return any(map(is_hosted, numbered(database, [table.number])))
    return True
