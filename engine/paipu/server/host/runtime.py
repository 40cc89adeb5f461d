"""A host's working parts. `Host` and the ASGI app share them, and neither makes them public."""

from collections.abc import Callable
from typing import Any

from paipu._arguments import checked_number
from paipu.server.host.room import Room
from paipu.server.host.rooms import Rooms
from paipu.server.host.services import Services
from paipu.server.push.feeds import Feed
from paipu.server.push.subscribers import Subscriber
from paipu.server.refusals import refusing, stopping
from paipu.server.table import moves
from paipu.server.table.stored_table import StoredTable

LARGEST_COUNT = 2**31  # of turns or events, as a client may give it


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

    def __init__(self, new_services: Callable[[], Services]) -> None:
        self._new_services = new_services
        self._reset()

    async def start(self) -> None:
        if self._closed:
            self._reset()
        await self.services.committer.store.live()
        self.ensure_running()

    async def close(self) -> None:
        if not self.services.stopping:
            self.services.lobby.end_feeds(stopping())
            await self.rooms.disconnect_everyone()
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
            self.services.spawn(self.services.lobby.keep_pushing())

    async def check_health(self) -> None:
        """Refuses unless the store answers."""
        self.ensure_running()
        committer = self.services.committer
        await committer.ask(committer.store.load("", 0))

    async def room(self, table: str, *, fresh: bool = False) -> Room:
        self.ensure_running()
        return await self.rooms.get(table, fresh=fresh)

    async def table_and_seat(self, table: str, token: str | None) -> tuple[StoredTable, int | None]:
        """The table as it now is, and the token's seat; `None` for a spectator."""
        stored = (await self.room(table, fresh=True)).stored
        return stored, None if token is None else stored.seat_of(token)

    def in_memory(self, table: str) -> StoredTable | None:
        """The table, if that needs no request to the store."""
        room = self.rooms.loaded.get(table)
        return None if room is None else room.stored

    async def subscribe(self, table: str, token: str | None, since: int, lang: str) -> Subscription:
        room = await self.room(table, fresh=True)
        since = checked_since(since) or 0
        if token is not None:
            await room.record_connections(room.stored.seat_of(token))
        seat = None if token is None else room.stored.seat_of(token)
        return Subscription(room, room.subscribers.add(seat, since, lang), token)

    async def subscribe_to_lobby(self) -> Feed:
        self.ensure_running()
        return await self.services.lobby.subscribe()

    def _reset(self) -> None:
        self.services = self._new_services()
        self.rooms = Rooms(self.services)
        self._started = self._closed = False


def checked_since(since: int | None) -> int | None:
    with refusing():
        return None if since is None else checked_number(since, "since", 0, LARGEST_COUNT)
