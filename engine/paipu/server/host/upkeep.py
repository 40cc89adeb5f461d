"""A host's work on its whole store: checking and filing tables, and finding them again."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from paipu._words import printable
from paipu.core.storage.table_notes import Note, encode_note
from paipu.core.table_contents import Contents, contents_of, summary_fault
from paipu.log.stores.protocol import Change
from paipu.log.stores.sql import filing, indexes
from paipu.log.stores.sql.tables import TableRow
from paipu.server.finished import cursors, history
from paipu.server.finished.filer import Filer
from paipu.server.host import next_tables
from paipu.server.host.group_commit import RETRY_SECONDS, logger
from paipu.server.host.rooms import Rooms
from paipu.server.host.services import Services
from paipu.server.messages import Finished, PastGame, TableInPlay
from paipu.server.refusals import Refusal
from paipu.server.table import accounts, ending, series
from paipu.server.table.stored_table import Plan

Result = TypeVar("Result")

_PAGE = 32
_POLL_SECONDS = 0.5
_WAIT_SECONDS = 5  # for tables to be indexed, before a request that needs all of them is refused


class Upkeep:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._services = services
        self._rooms = rooms
        self._bad, catalog = services.bad_tables, services.catalog
        self._filer = None if catalog is None else Filer(catalog, self._before_filing)
        self._checked = asyncio.Event()

    def start(self) -> None:
        if self._filer is None:
            self._checked.set()
        else:
            self._services.spawn(self._check_tables_in_play(self._filer))
            self._services.spawn(self._keep_filing(self._filer))

    async def checked(self, seconds: float) -> bool:
        """Waits up to that long for the tables that were in play at the start to be checked."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._checked.wait()
        return self._checked.is_set()

    async def file_last_tables(self) -> None:
        """As the host closes, so that a store at rest is packed."""
        committer = self._services.committer
        if self._filer is not None and not committer.failed_lately:
            with suppress(Refusal):
                await committer.ask(self._filer.catch_up(1))

    async def finished(self, after: object, limit: int) -> list[Finished]:
        filer = self._filer_for("finished")
        place = await self._ask(cursors.place_of(filer.catalog, after))
        while True:
            more = await self._ask(filer.file_some())
            games = await self._ask(cursors.games_after(filer.catalog, place, limit, self._bad.log))
            if len(games) == limit or not more:
                return games

    async def tables_of(self, player_id: str) -> list[TableInPlay]:
        filer = self._filer_for("a player's tables")
        if not await self.checked(_WAIT_SECONDS):
            raise _still_indexing()
        return await self._ask(history.tables_in_play(filer.catalog, player_id))

    async def history(self, player_id: str, before: object, limit: int) -> list[PastGame]:
        filer = self._filer_for("a player's history")
        await self._catch_up(filer)
        return await self._ask(history.past_games(filer.catalog, player_id, before, limit))

    async def forget(self, player_id: str) -> None:
        """Adds a note to each of the player's tables, which filing then acts on."""
        filer = self._filer_for("forgetting a player")
        seen, failed, count = set[str](), [], -1
        # Meanwhile a series may open another table with a copy of the name.
        while count != (count := len(seen)):
            await self._catch_up(filer)
            if seated := await self.tables_of(player_id):
                raise accounts.still_seated([each.id for each in seated])
            for found in (history.unfiled_tables, history.filed_tables):
                tables = found(filer.catalog, player_id)
                while table := await self._ask(anext(tables, None)):
                    if table.id not in seen and not await self._forget_at(table, player_id):
                        failed.append(printable(table.id))
                    seen.add(table.id)
        if failed:
            raise Refusal(
                "damaged",
                "the player is forgotten, except at tables that cannot be played here; abort "
                f"these, and try again: {', '.join(failed)}",
            )

    async def end(self, table: str, reason: str) -> None:
        """Ends a table that cannot be loaded."""
        committer, catalog, tried = self._services.committer, self._services.catalog, None
        while (changes := await committer.ask(committer.store.load(table, 0))) != tried:
            change, tried = ending.last_change(table, changes, reason), changes
            if changes and await self._write(change):
                break
        else:  # the write lost, and yet no other process has written
            if catalog is None:
                raise Refusal("damaged", f"the store takes no more changes to table {table}")
            await committer.ask(catalog.write(filing.end, change))
        self._bad.unplayable.discard(table)
        self._rooms.drop(table)
        self._services.lobby.note_change()
        logger.info("table %s, which could not be played, was ended", printable(table))
        if change.frame and self._services.on_end is not None:
            changes = await committer.ask(committer.store.load(table, 0))
            if (record := contents_of(table, changes).finished) is not None:
                self._services.call_back(table, self._services.on_end, record)

    def _filer_for(self, what: str) -> Filer:
        if self._filer is None:
            kind = type(self._services.committer.store).__name__
            raise Refusal(
                "unsupported",
                f"{what} needs the indexes of SQLiteStore or PostgresStore, and {kind} is neither",
                "本服务器的存储不支持这项功能",
            )
        return self._filer

    async def _ask(self, work: Awaitable[Result]) -> Result:
        return await self._services.committer.ask(work)

    async def _write(self, change: Change) -> bool:
        """For a table that has no room to write through."""
        return (await self._ask(self._services.committer.store.write([change])))[0]

    async def _catch_up(self, filer: Filer) -> None:
        seconds = min(_WAIT_SECONDS, self._services.limits.store_seconds / 2)
        if not await self._ask(filer.catch_up(seconds)):
            raise _still_indexing()

    async def _forget_at(self, table: TableRow, player_id: str) -> bool:
        if contents_of(table.id, table.changes).fault is not None:
            if not table.live:
                await self._ask(self._filer_for("forget").catalog.write(filing.erase_notes, table))
            return not table.live
        if table.live:
            try:
                room = await self._rooms.get(table.id)
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    raise
                return False
            await room.change(partial(accounts.forget, room.stored, player_id))
            return True
        store, note = self._services.committer.store, encode_note(Note(forgotten=player_id))
        version = len(table.changes)
        while not await self._write(Change(table.id, version, b"", note, b"", None)):
            if not (later := await self._ask(store.load(table.id, version))):
                return not await self._ask(store.load(table.id, 0))  # which is so once archived
            version += len(later)
        if room_here := self._rooms.loaded.get(table.id):
            await room_here.refresh()
        return True

    async def _before_filing(self, table: str, contents: Contents) -> None:
        if contents.fault is not None:
            self._bad.log(table, contents.fault)
        elif series.next_game_is_owed(contents):
            # The process that ended the game does this too, but may have died.
            await next_tables.continue_series(self._rooms, self._services, table)

    async def _keep_filing(self, filer: Filer) -> None:
        more = False
        while True:
            await asyncio.sleep(0 if more else _POLL_SECONDS)
            more = False
            with suppress(Refusal):
                more = await self._ask(filer.file_some())

    async def _check_tables_in_play(self, filer: Filer) -> None:
        """Finds the bad ones, and has the indexes take in those from before they were kept."""
        numbers = None
        while numbers is None or numbers:
            try:
                if numbers is None:
                    numbers = await self._ask(filer.catalog.read(indexes.live_numbers))
                page = await self._ask(filer.catalog.read(indexes.numbered, numbers[-_PAGE:]))
                await asyncio.gather(*map(self._check, page))
                del numbers[-_PAGE:]
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)
        self._checked.set()

    async def _check(self, table: TableRow) -> None:
        if fault := summary_fault(table.id, table.summary):
            self._bad.log(table.id, fault)
        if self._bad.refusal(table.id, contents_of(table.id, table.changes)) or table.indexed:
            return
        try:
            await (await self._rooms.get(table.id)).change(lambda: Plan(Note()))
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise


def _still_indexing() -> Refusal:
    message = "the store's tables are still being indexed; try again soon"
    return Refusal("unavailable", message, "服务器正在整理牌局，请稍后再试")
