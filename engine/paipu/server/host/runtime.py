"""A host's working parts. `Host` and the ASGI app share them, and neither makes them public."""

import asyncio
from collections.abc import Callable
from typing import Any

from paipu._arguments import checked_number
from paipu.log.stores.catalog import Catalog
from paipu.server.host.next_tables import continue_series
from paipu.server.host.room import Room
from paipu.server.host.rooms import Rooms
from paipu.server.host.services import Services
from paipu.server.host.table_chains import TableChains
from paipu.server.host.upkeep import Upkeep
from paipu.server.messages import Update
from paipu.server.push.feeds import Feed
from paipu.server.push.subscribers import Subscriber
from paipu.server.refusals import refusing, stopping, unavailable
from paipu.server.table import moves
from paipu.server.table.stored_table import StoredTable

LARGEST_COUNT = 2**31  # of turns or events, as a client may give it
_CHECK_SECONDS = 0.5  # that a start waits for its tables to be checked; that goes on after it
_PROBE_SECONDS = 0.05


class Subscription:
    """A feed of one table's messages. A socket also sends its seat's moves through it."""

    def __init__(self, room: Room, subscriber: Subscriber, token: str | None) -> None:
        self.table = room.stored.id
        self.feed: Feed = subscriber.feed
        self._room = room
        self._subscriber = subscriber
        self._token = token

    async def act(self, action: Any, turn: int) -> bool:
        """Either way the feed gets an update; false if it only repeats a move already made."""
        room, stored = self._room, self._room.stored
        if await room.change(lambda: moves.player_move(stored, self._token, action, turn)):
            return True
        room.subscribers.push_to(self._subscriber, {}, regardless=True)
        return False


class Runtime:
    """It lasts as long as its host. Its services and rooms are made anew for each start."""

    _started: bool
    _closed: bool
    _probe: "asyncio.Task[None] | None"

    def __init__(self, new_services: Callable[[], Services]) -> None:
        self._new_services = new_services
        self._reset()

    async def start(self) -> None:
        if self._closed:
            self._reset()
        services = self.services
        if services.catalog is None:
            await services.committer.store.live()
        else:
            await services.committer.store.load("", 0)
        self.ensure_running()
        await self.upkeep.checked(_CHECK_SECONDS)

    async def close(self) -> None:
        if not self.services.stopping:
            self.services.lobby.end_feeds(stopping())
            await self.rooms.disconnect_everyone()
            if self._started:
                await self.upkeep.file_last_tables()
            await self.services.stop()
            self.rooms.clear()
            self._closed = True

    def ensure_running(self) -> None:
        """Starts the background work on first use, and refuses once the host is closing."""
        if self.services.stopping:
            raise stopping()
        if not self._started:
            self._started = True
            self.rooms.start()
            self.upkeep.start()
            self.services.spawn(self.services.lobby.keep_pushing())

    async def check_health(self) -> None:
        """Refuses unless the store answers, and takes writes."""
        self.ensure_running()
        committer, catalog = self.services.committer, self.services.catalog
        await committer.ask(committer.store.load("", 0))
        if committer.writes_failing:
            raise unavailable()
        if catalog is not None:
            if self._probe is None or self._probe.done():
                self._probe = asyncio.create_task(self._try_a_write(catalog))
                self._probe.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._probe)

    async def room(self, table: str, *, fresh: bool = False) -> Room:
        self.ensure_running()
        return await self.rooms.get(table, fresh=fresh)

    async def table_and_seat(self, table: str, token: str | None) -> tuple[StoredTable, int | None]:
        """The table as it now is, and the token's seat; `None` for a spectator."""
        stored = (await self.room(table, fresh=True)).stored
        return stored, stored.viewer(token)

    async def parting_update(self, table: str, lang: str) -> Update:
        """A spectator's, for someone who has just left, even if the table has no spectators."""
        stored = (await self.room(table)).stored
        return self.services.update_builder.reply(stored, None, None, lang)

    def in_memory(self, table: str) -> StoredTable | None:
        """The table, if that needs no request to the store."""
        room = self.rooms.loaded.get(table)
        return None if room is None else room.stored

    async def subscribe(self, table: str, token: str | None, since: int, lang: str) -> Subscription:
        room = await self.room(table, fresh=True)
        since = checked_since(since) or 0
        if token is not None:
            await room.record_connections(room.stored.seat_of(token))
        seat = room.stored.viewer(token)
        return Subscription(room, room.subscribers.add(seat, since, lang), token)

    async def subscribe_to_lobby(self) -> Feed:
        self.ensure_running()
        return await self.services.lobby.subscribe()

    async def _try_a_write(self, catalog: Catalog) -> None:
        # Anyone may ask for this, so those who ask at about the same time share one sync.
        await asyncio.sleep(_PROBE_SECONDS)
        self.ensure_running()
        await self.services.committer.ask(catalog.probe())

    def _reset(self) -> None:
        services = self.services = self._new_services()
        rooms = self.rooms = Rooms(services)
        self.upkeep = Upkeep(services, rooms)
        self.chains = TableChains(rooms)
        services.on_series_game = lambda table: services.spawn(
            continue_series(rooms, services, table)
        )
        self._probe = None
        self._started = self._closed = False


def checked_since(since: int | None) -> int | None:
    with refusing():
        return None if since is None else checked_number(since, "since", 0, LARGEST_COUNT)
