"""An account's tables and past games, found through the store's index of players."""

from collections.abc import AsyncIterator

from paipu._words import quoted
from paipu.core.table_contents import Contents, contents_of
from paipu.log.stores.catalog import Catalog
from paipu.log.stores.sql import indexes
from paipu.log.stores.sql.tables import TableRow
from paipu.server.messages import PastGame, TableInPlay
from paipu.server.refusals import Refusal

_PAGE = 32
_LATEST = 2**63 - 1


async def unfiled_tables(catalog: Catalog, player_id: str) -> AsyncIterator[TableRow]:
    """Every table at which the player has sat, however briefly, that is not yet filed."""
    numbers = await catalog.read(indexes.unfiled_of, indexes.key_of(player_id))
    for start in range(0, len(numbers), _PAGE):
        for table in await catalog.read(indexes.numbered, numbers[start : start + _PAGE]):
            yield table


async def filed_tables(
    catalog: Catalog, player_id: str, before: int = _LATEST, page: int = _PAGE
) -> AsyncIterator[TableRow]:
    """Likewise those that are filed, latest first."""
    key = indexes.key_of(player_id)
    while found := await catalog.read(indexes.filed_of, key, before, page):
        before = found[-1][0]
        for table in await catalog.read(indexes.numbered, [number for _, number in found]):
            if (table.place, table.number) in found and not table.archived:
                yield table


async def tables_in_play(catalog: Catalog, player_id: str) -> list[TableInPlay]:
    """Newest first."""
    tables = []
    async for table in unfiled_tables(catalog, player_id):
        contents = contents_of(table.id, table.changes)
        record, notes, seat = contents.record, contents.notes, _seat_of(contents, player_id)
        if record is None or notes is None or seat is None or notes.progress.stage == "over":
            continue
        seating, progress = notes.seating, notes.progress
        if (occupant := seating.occupants[seat]) is not None and not occupant.left:
            about = table.id, record.game, seating.settings.name, progress.stage, seating.names
            tables.append(
                TableInPlay(*about, seating.created, seat, occupant.ready, seat in progress.acting)
            )
    return tables[::-1]


async def past_games(
    catalog: Catalog, player_id: str, before: object, limit: int
) -> list[PastGame]:
    """Latest first. A table that was given up before its seats were filled is no game."""
    games: list[PastGame] = []
    async for table in filed_tables(catalog, player_id, _place(before), min(limit, _PAGE)):
        contents = contents_of(table.id, table.changes)
        record, notes, seat = contents.finished, contents.notes, _seat_of(contents, player_id)
        if record is None or notes is None or seat is None or not record.players:
            continue
        seating, ended = notes.seating, notes.progress.public_at
        about = table.id, record.game, seating.settings.name, seating.names
        games.append(PastGame(*about, ended, seat, record.scores, str(table.place)))
        if len(games) == limit:
            break
    return games


def _place(cursor: object) -> int:
    if cursor is None:
        return _LATEST
    if isinstance(cursor, str) and cursor.isascii() and cursor.isdecimal() and len(cursor) < 19:
        return int(cursor)
    raise Refusal("invalid", f"before must be the cursor of a past game, not {quoted(cursor)}")


def _seat_of(contents: Contents, player_id: str) -> int | None:
    return None if contents.notes is None else contents.notes.seating.seat_of_account(player_id)
