"""Reads finished games in their fixed order, from a cursor on."""

import re
from collections.abc import Callable
from itertools import takewhile

from paipu._words import counted, printable, quoted
from paipu.core.table_contents import finished_record
from paipu.log.stores.catalog import Catalog
from paipu.log.stores.sql import indexes
from paipu.log.stores.sql.indexes import FinishedRow
from paipu.server.messages import Finished
from paipu.server.refusals import Refusal

_PAGE = 200
_NO_DIGEST = "0" * 16
# The place. The end time and the start of the digest show whether the same game is still there.
_CURSOR = re.compile(r"([1-9][0-9]{0,17})-(-?[0-9]{1,19})-([0-9a-f]{16})")


class Archived(Refusal):
    """The next `games`, by id, are in the log `archive`. To go on, give `cursor` as `after`."""

    def __init__(self, archive: str, games: list[str], cursor: str) -> None:
        super().__init__(
            "archived",
            f"{counted(len(games), 'game')} after this cursor, from {printable(games[0])} on, went "
            f"to the archive {printable(archive)}; read them there, "
            f"and go on with after={cursor!r}",
        )
        self.archive, self.games, self.cursor = archive, games, cursor


async def place_of(catalog: Catalog, cursor: object) -> int:
    if cursor is None:
        return 0
    if not isinstance(cursor, str) or not (found := _CURSOR.fullmatch(cursor)):
        raise Refusal("invalid", f"after must be a cursor that finished gave, not {quoted(cursor)}")
    place = int(found[1])
    if not await _was_given(catalog, place, int(found[2]), found[3]):
        raise Refusal(
            "invalid",
            f"this store never gave the cursor {cursor}: it is another store, or it was restored "
            "from a backup. Read it from the start, and pass over the games that you have, by id",
        )
    return place


async def _was_given(catalog: Catalog, place: int, ended: int, digest: str) -> bool:
    """By the best evidence that archiving or damage has left."""
    rows = await catalog.read(indexes.finished, place, 1)
    if not rows or rows[0].place != place or rows[0].ended is None:
        return place <= await catalog.read(indexes.last_place)
    if digest != _NO_DIGEST and rows[0].number is not None:
        for table in await catalog.read(indexes.numbered, [rows[0].number]):
            if (record := finished_record(table.changes)) is not None:
                return record.digest.startswith(digest)
    return rows[0].ended == ended


async def games_after(
    catalog: Catalog, place: int, limit: int, on_damaged: Callable[[str, str], None]
) -> list[Finished]:
    """Empty only if no filed game is left."""
    games: list[Finished] = []
    while len(games) < limit:
        if not (
            rows := await catalog.read(indexes.finished, place + 1, min(limit - len(games), _PAGE))
        ):
            break
        kept = list(takewhile(lambda row: row.archive is None or row.id is None, rows))
        if not kept:
            if games:
                break
            raise _archived(rows)
        numbers = [row.number for row in kept if row.number is not None]
        tables = {table.number: table for table in await catalog.read(indexes.numbered, numbers)}
        for row in kept:
            table = None if row.number is None else tables.get(row.number)
            if table is not None and table.archived and await _is_archived(catalog, row):
                break  # since the rows were read, so they are read again
            if table is not None and (record := finished_record(table.changes)) is not None:
                games.append(Finished(record, _cursor(row, record.digest)))
            else:
                name = row.id or f"at place {row.place}"
                on_damaged(name, "it has ended, but its game cannot be read, so it is not settled")
            place = row.place
        if place == 2**63 - 1:
            break
    return games


async def _is_archived(catalog: Catalog, row: FinishedRow) -> bool:
    return any(each.archive for each in await catalog.read(indexes.finished, row.place, 1))


def _archived(rows: list[FinishedRow]) -> Archived:
    run = list(takewhile(lambda row: row.archive == rows[0].archive and row.id, rows))
    ids = [row.id or "" for row in run]
    return Archived(rows[0].archive or "", ids, _cursor(run[-1], _NO_DIGEST))


def _cursor(row: FinishedRow, digest: str) -> str:
    return f"{row.place}-{row.ended}-{digest[:16]}"
