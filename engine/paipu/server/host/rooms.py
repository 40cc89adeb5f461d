"""The tables in memory: loads them on demand, follows the store, and lets idle ones go."""

import asyncio
import re
import time
from contextlib import aclosing, suppress

from paipu._words import quoted
from paipu.core.table import Table
from paipu.server.host.group_commit import logger
from paipu.server.host.room import Room
from paipu.server.host.services import Services
from paipu.server.refusals import Refusal, stopping
from paipu.server.stored_notes import Seating, now
from paipu.server.table import seating
from paipu.server.table.stored_table import Position

_ID = re.compile("[0-9a-f]{16}")
_RETRY_SECONDS = 0.5
_CLAIMS = 256
_FINISHED_SECONDS = 2  # long enough for the players to fetch the log


class Rooms:
    def __init__(self, services: Services) -> None:
        self.loaded: dict[str, Room] = {}
        self._services = services
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._heard: set[str] = set()  # tables that changed while they were loading

    def start(self) -> None:
        for work in (self._follow_store(), self._claim_due_work(), self._tidy()):
            self._services.spawn(work)

    async def open(self, table: Table, seated: Seating) -> Room:
        await self._services.directory.reserve()
        room = Room(Position(table), self._services)
        await room.change(lambda: seating.opening(table, seated))
        return self.loaded.setdefault(table.id, room)

    async def get(self, table: str, *, fresh: bool = False) -> Room:
        """With `fresh`, it holds every change that any process had acknowledged."""
        if not isinstance(table, str) or not _ID.fullmatch(table):
            raise _not_found(table)
        room = self.loaded.get(table)
        if room is None:
            if table not in self._loading:
                task = self._loading[table] = asyncio.create_task(self._load(table))
                task.add_done_callback(lambda task: task.cancelled() or task.exception())
                fresh = False
            room = await asyncio.shield(self._loading[table])
        room.used = time.monotonic()
        if fresh:
            await room.refresh()
        return room

    async def empty(self) -> None:
        """Ends every subscription, and tells the store that nobody is connected here."""
        rooms = list(self.loaded.values())
        for room in rooms:
            room.audience.dismiss(stopping())
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await asyncio.gather(*map(Room.record_links, rooms), return_exceptions=True)

    def clear(self) -> None:
        for room in self.loaded.values():
            room.retire()
        self.loaded.clear()

    async def _load(self, table: str) -> Room:
        keeper = self._services.keeper
        try:
            changes = await keeper.ask(keeper.store.load(table, 0))
            if not changes:
                raise _not_found(table)
            with keeper.reading(table):
                position = Position.loaded(changes)
            room = self.loaded.setdefault(table, Room(position, self._services))
            if table in self._heard:
                room.reread_soon()
            return room
        finally:
            del self._loading[table]
            self._heard.discard(table)

    async def _follow_store(self) -> None:
        keeper = self._services.keeper
        while True:
            try:
                async with aclosing(keeper.store.watch()) as notices:
                    async for notice in notices:
                        for table in [notice] if notice else [*self.loaded, *self._loading]:
                            if table in self.loaded:
                                self.loaded[table].reread_soon()
                            elif table in self._loading:
                                self._heard.add(table)
                return
            except Exception as error:
                keeper.report(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _claim_due_work(self) -> None:
        keeper, lease = self._services.keeper, self._services.limits.lease_seconds
        while True:
            with suppress(Refusal):
                until = now() + round(lease * 1000)
                for table in await keeper.ask(keeper.store.claim(now(), until, _CLAIMS)):
                    self._services.spawn(self._take_on(table))
            await asyncio.sleep(lease / 6)

    async def _take_on(self, table: str) -> None:
        await (await self.get(table)).take_lease()

    async def _tidy(self) -> None:
        limits = self._services.limits
        while True:
            await asyncio.sleep(min(limits.memory_seconds, _FINISHED_SECONDS))
            for room in list(self.loaded.values()):
                try:
                    self._tidy_room(room)
                except Exception:
                    logger.exception("cannot tidy table %s", room.position.id)

    def _tidy_room(self, room: Room) -> None:
        limits, over = self._services.limits, room.position.pace.stage == "over"
        if room.long_over:
            room.audience.dismiss(Refusal("gone", "this game is long over", "牌局早已结束"))
        stay = min(limits.memory_seconds, _FINISHED_SECONDS) if over else limits.memory_seconds
        if room.link_plan() is not None:
            self._services.spawn(room.record_links())
        elif not room.busy and time.monotonic() - room.used > stay:
            room.retire()
            del self.loaded[room.position.id]


def _not_found(table: object) -> Refusal:
    return Refusal("not_found", f"there is no table {quoted(table)}", "没有这张牌桌")
