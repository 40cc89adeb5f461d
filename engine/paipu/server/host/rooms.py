"""The tables in memory: loads them on demand, follows the store, and lets idle ones go."""

import asyncio
import re
import time
from contextlib import aclosing, suppress

from paipu._words import quoted
from paipu.core.storage.table_notes import Seating, now
from paipu.core.table import Table
from paipu.server.host.group_commit import RETRY_SECONDS, logger
from paipu.server.host.room import Room
from paipu.server.host.services import Services
from paipu.server.refusals import Refusal, stopping
from paipu.server.table import seating
from paipu.server.table.stored_table import StoredChanges, StoredTable, finished_log

_ID = re.compile("[0-9a-f]{16}")
_CLAIMS = 256
_FINISHED_SECONDS = 2  # long enough for the players to fetch the log


class Rooms:
    def __init__(self, services: Services) -> None:
        self.loaded: dict[str, Room] = {}
        self._services = services
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._changed: set[str] = set()  # tables that changed while they were loading
        self._not_installed: set[str] = set()  # claimed tables whose rules this process lacks

    def start(self) -> None:
        for work in (self._follow_store(), self._claim_due_work(), self._evict_idle_rooms()):
            self._services.spawn(work)

    async def open(self, table: Table, seated: Seating) -> Room:
        await self._services.lobby.reserve()
        room = Room(StoredTable(table), self._services)
        await room.change(lambda: seating.opening(table, seated))
        return self.loaded.setdefault(table.id, room)

    async def get(self, table: str, *, fresh: bool = False) -> Room:
        """With `fresh`, the store is read first, for changes that other processes have made."""
        if not isinstance(table, str) or not _ID.fullmatch(table):
            raise _not_found(table)
        room = self.loaded.get(table)
        if room is None:
            if table not in self._loading:
                task = self._loading[table] = asyncio.create_task(self._load(table))
                task.add_done_callback(lambda task: task.cancelled() or task.exception())
                fresh = False
            room = await asyncio.shield(self._loading[table])
        room.last_used = time.monotonic()
        if fresh:
            await room.refresh()
        return room

    async def log(self, table: str) -> bytes | None:
        """`None` until the game is over. Its rules need not be installed."""
        try:
            stored = (await self.get(table, fresh=True)).stored
        except Refusal as refusal:
            if refusal.code != "not_installed":
                raise
            changes = await self._changes_of(table)
            with self._services.committer.reading(table):
                return finished_log(changes)
        return bytes(stored.table.record()) if stored.progress.stage == "over" else None

    async def disconnect_everyone(self) -> None:
        """Ends every subscription, and tells the store that nobody is connected here."""
        rooms = list(self.loaded.values())
        for room in rooms:
            room.subscribers.end_feeds(stopping())
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await asyncio.gather(*map(Room.record_connections, rooms), return_exceptions=True)

    def clear(self) -> None:
        for room in self.loaded.values():
            room.lease.release()
        self.loaded.clear()

    async def _changes_of(self, table: str) -> StoredChanges:
        committer = self._services.committer
        changes = await committer.ask(committer.store.load(table, 0))
        if not changes:
            raise _not_found(table)
        return changes

    async def _load(self, table: str) -> Room:
        try:
            changes = await self._changes_of(table)
            with self._services.committer.reading(table):
                stored = StoredTable.load(changes)
            self._not_installed.discard(table)
            room = self.loaded.setdefault(table, Room(stored, self._services))
            if table in self._changed:
                room.refresh_soon()
            return room
        finally:
            del self._loading[table]
            self._changed.discard(table)

    async def _follow_store(self) -> None:
        committer = self._services.committer
        while True:
            try:
                async with aclosing(committer.store.watch()) as notices:
                    async for notice in notices:
                        for table in [notice] if notice else [*self.loaded, *self._loading]:
                            if table in self.loaded:
                                self.loaded[table].refresh_soon()
                            elif table in self._loading:
                                self._changed.add(table)
                return
            except Exception as error:
                committer.report(error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _claim_due_work(self) -> None:
        committer, lease = self._services.committer, self._services.limits.lease_seconds
        while True:
            with suppress(Refusal):
                until = now() + round(lease * 1000)
                # Tables that cannot be played stay due, and must not crowd out those that can.
                most = _CLAIMS + len(self._not_installed)
                for table in await committer.ask(committer.store.claim(now(), until, most)):
                    if table not in self._not_installed:
                        self._services.spawn(self._take_over(table))
            await asyncio.sleep(lease / 6)

    async def _take_over(self, table: str) -> None:
        try:
            await (await self.get(table)).take_lease()
        except Refusal as refusal:
            # Any other refusal is the store's, and the table will be claimed again.
            if refusal.code == "not_installed" and table not in self._not_installed:
                self._not_installed.add(table)
                logger.warning("%s", refusal)

    async def _evict_idle_rooms(self) -> None:
        limits = self._services.limits
        while True:
            await asyncio.sleep(min(limits.memory_seconds, _FINISHED_SECONDS))
            for room in list(self.loaded.values()):
                try:
                    self._evict_if_idle(room)
                except Exception:
                    logger.exception("cannot evict table %s from memory", room.stored.id)

    def _evict_if_idle(self, room: Room) -> None:
        limits, over = self._services.limits, room.stored.progress.stage == "over"
        if room.long_over:
            room.subscribers.end_feeds(Refusal("gone", "this game is long over", "牌局早已结束"))
        stay = min(limits.memory_seconds, _FINISHED_SECONDS) if over else limits.memory_seconds
        if room.connections_plan() is not None:
            self._services.spawn(room.record_connections())
        elif not room.busy and time.monotonic() - room.last_used > stay:
            room.lease.release()
            del self.loaded[room.stored.id]


def _not_found(table: object) -> Refusal:
    return Refusal("not_found", f"there is no table {quoted(table)}", "没有这张牌桌")
