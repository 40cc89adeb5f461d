"""The list of unfinished tables, read from the store so that every process shows the same."""

import asyncio
import time
from contextlib import suppress

import msgspec

from paipu.core.storage.table_notes import Seating, Stage
from paipu.server.host.group_commit import Committer
from paipu.server.limits import Limits
from paipu.server.messages import Listing, LobbyUpdate
from paipu.server.push.feeds import Feed
from paipu.server.refusals import Refusal
from paipu.server.table.stored_table import StoredTable

_decode_listing = msgspec.msgpack.Decoder(Listing).decode
_FRESH_SECONDS = 1.0
_PUSH_SECONDS = 0.1
_MOST_LISTED = 200
_BACKLOG = 8


def summary(stored: StoredTable, seating: Seating, stage: Stage) -> bytes:
    """What the store keeps for the lobby; nothing, for a table that is not in it."""
    if stage == "over" or not seating.settings.listed:
        return b""
    rules = msgspec.to_builtins(stored.table.rules)
    listing = Listing(
        stored.id,
        stored.game.name,
        seating.settings.name,
        stage,
        len(seating.occupants),
        tuple([occupant.name if occupant else None for occupant in seating.occupants]),
        {key: value for key, value in rules.items() if not isinstance(value, (dict, list, tuple))},
        seating.created,
    )
    return msgspec.msgpack.encode(listing)


class Lobby:
    def __init__(self, committer: Committer, limits: Limits) -> None:
        self._committer = committer
        self._limits = limits
        self._feeds: dict[Feed, list[Listing]] = {}  # each with what it was last sent
        self._changed = asyncio.Event()
        self._count = 0
        self._counted_until = 0.0

    async def tables(self, name: str | None = None) -> list[Listing]:
        """The newest listed tables. If there are too many, those still waiting come first."""
        summaries = await self._committer.ask(self._committer.store.live())
        self._count, self._counted_until = len(summaries), time.monotonic() + _FRESH_SECONDS
        found = [_decode_listing(each) for each in summaries if each]
        if name is not None:
            found = [each for each in found if each.name.casefold() == name.strip().casefold()]
        found.sort(key=lambda each: (each.stage != "waiting", -each.created, each.id))
        return sorted(found[:_MOST_LISTED], key=lambda each: -each.created)

    async def reserve(self) -> None:
        """Counts one more table against the limit."""
        if time.monotonic() > self._counted_until:
            await self.tables()
        if self._count >= self._limits.tables:
            message = f"the server has its limit of {self._limits.tables:,} tables; try later"
            raise Refusal("too_many", message, "牌桌数量已达上限，请稍后再试")
        self._count += 1

    async def subscribe(self) -> Feed:
        tables = await self.tables()
        feed: Feed = Feed(_BACKLOG, lambda: self._feeds.pop(feed))
        self._feeds[feed] = tables
        feed._put(LobbyUpdate("lobby", tables))
        return feed

    def note_change(self) -> None:
        self._changed.set()

    async def keep_pushing(self) -> None:
        while True:
            # This process announces its own changes; those of others are found by polling.
            with suppress(TimeoutError):
                async with asyncio.timeout(_FRESH_SECONDS):
                    await self._changed.wait()
            self._changed.clear()
            if self._feeds:
                with suppress(Refusal):
                    self._push(await self.tables())
            await asyncio.sleep(_PUSH_SECONDS)

    def end_feeds(self, refusal: Refusal) -> None:
        for feed in list(self._feeds):
            feed._end(refusal)

    def _push(self, tables: list[Listing]) -> None:
        message = LobbyUpdate("lobby", tables)
        for feed, last in list(self._feeds.items()):
            if last != tables:
                self._feeds[feed] = tables
                feed._put(message)
