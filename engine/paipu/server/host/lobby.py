"""The list of unfinished tables, read from the store so that every process shows the same."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from paipu.core.loading import registry
from paipu.core.storage.table_notes import Seating, Stage, decode_listing
from paipu.core.table_contents import DAMAGED_SUMMARY
from paipu.log.stores.catalog import Catalog
from paipu.log.stores.sql import indexes
from paipu.log.stores.sql.indexes import key_of
from paipu.server.host.bad_tables import BadTables
from paipu.server.host.group_commit import Committer
from paipu.server.limits import Limits
from paipu.server.messages import Listing, LobbyUpdate
from paipu.server.push.feeds import Feed
from paipu.server.refusals import Refusal
from paipu.server.table.stored_table import StoredTable

_FRESH_SECONDS = 1.0
_PUSH_SECONDS = 0.1
_MOST_LISTED = 200
_BACKLOG = 8


class Entry(NamedTuple):
    """What the store keeps of a table for the lobby."""

    summary: bytes
    rank: int | None
    name: bytes


def entry(stored: StoredTable, seating: Seating, stage: Stage) -> Entry:
    if stage == "over" or not seating.settings.listed:
        return Entry(b"", None, b"")
    rules = msgspec.to_builtins(stored.table.rules)
    listing = Listing(
        stored.id,
        stored.game.name,
        seating.settings.name,
        stage,
        len(seating.occupants),
        seating.names,
        {key: value for key, value in rules.items() if not isinstance(value, (dict, list, tuple))},
        seating.created,
        sum(each is not None and each.bot is not None for each in seating.occupants),
        seating.settings.spectators,
    )
    return Entry(msgspec.msgpack.encode(listing), _rank(listing), key_of(listing.name.casefold()))


def _rank(listing: Listing) -> int:
    """Above 0, and lowest first: waiting before in play, people before none, and then newest."""
    has_people = len(listing.players) - listing.players.count(None) > listing.bots
    tier = 2 * (listing.stage != "waiting") + (not has_people)
    return (tier + 1 << 48) - listing.created


class Lobby:
    def __init__(
        self, committer: Committer, catalog: Catalog | None, bad: BadTables, limits: Limits
    ) -> None:
        self._committer = committer
        self._catalog = catalog
        self._bad = bad
        self._limits = limits
        self._feeds: dict[Feed, list[Listing]] = {}  # each with what it was last sent
        self._changed = asyncio.Event()
        self._count = 0
        self._counted_until = 0.0

    async def tables(self, name: str | None = None) -> list[Listing]:
        """The listed tables, newest first. If there are too many, those of the lowest rank."""
        name = None if name is None else name.strip().casefold()
        found, installed = [], registry.game_names()
        for table, summary in await self._summaries(name):
            if (listing := self._listing(table, summary)) is None:
                continue
            playable = listing.game in installed and listing.id not in self._bad.unplayable
            if playable and name in (None, listing.name.casefold()):
                found.append(listing)
        found.sort(key=lambda each: (_rank(each), each.id))
        return sorted(found[:_MOST_LISTED], key=lambda each: -each.created)

    async def reserve(self) -> None:
        """Counts one more table against the limit."""
        if time.monotonic() > self._counted_until:
            if self._catalog is None:
                self._count = len(await self._committer.ask(self._committer.store.live()))
            else:
                self._count = await self._committer.ask(self._catalog.read(indexes.count_live))
            self._counted_until = time.monotonic() + _FRESH_SECONDS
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

    async def _summaries(self, name: str | None) -> Sequence[tuple[str | None, bytes]]:
        """Each with its table's id, if the store gives that."""
        if self._catalog is None:
            return [
                (None, each) for each in await self._committer.ask(self._committer.store.live())
            ]
        key, most = None if name is None else key_of(name), _MOST_LISTED + len(self._bad.unplayable)
        return await self._committer.ask(self._catalog.read(indexes.lobby, key, most))

    def _listing(self, table: str | None, summary: bytes) -> Listing | None:
        if table is None and not summary:
            return None
        with suppress(ValueError, RecursionError):
            if table in (None, (listing := decode_listing(summary)).id):
                return listing
        self._bad.log(table or "of unknown id", DAMAGED_SUMMARY)
        return None

    def _push(self, tables: list[Listing]) -> None:
        message = LobbyUpdate("lobby", tables)
        for feed, last in list(self._feeds.items()):
            if last != tables:
                self._feeds[feed] = tables
                feed._put(message)
