"""What all of a host's tables share."""

import asyncio
import inspect
import secrets
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from paipu.core.model.events import Event
from paipu.core.record import Record
from paipu.core.storage.table_notes import now
from paipu.log.stores.catalog import catalog_of
from paipu.log.stores.protocol import Store
from paipu.log.stores.sql.archiving import archive_of
from paipu.server.host.bad_tables import BadTables
from paipu.server.host.bots import Bots
from paipu.server.host.group_commit import Committer, logger
from paipu.server.host.lobby import Lobby
from paipu.server.limits import Limits
from paipu.server.offer import Offer
from paipu.server.push.updates import Signer, UpdateBuilder
from paipu.server.refusals import Refusal

OnUpdate = Callable[[str, tuple[Event, ...]], object]
OnEnd = Callable[[Record], object]


class Services:
    def __init__(
        self,
        store: Store,
        limits: Limits,
        on_update: OnUpdate | None,
        on_end: OnEnd | None,
        signer: Signer | None,
        offer: Offer,
        timers: bool,
    ) -> None:
        self.name = secrets.token_hex(4)
        self.started_at = now()
        self.limits = limits
        self.on_update = on_update
        self.on_end = on_end
        self.counts: Counter[str] = Counter()
        self.committer = Committer(store, limits.store_seconds, self.counts)
        self.catalog = catalog_of(store)
        self.offer = offer
        self.timers = timers
        self.bad_tables = BadTables()
        self.lobby = Lobby(self.committer, self.catalog, self.bad_tables, limits)
        self.update_builder = UpdateBuilder(limits, signer)
        self.bots = Bots(limits, offer)
        self.on_series_game: Callable[[str], None] = lambda table: None
        self.stopping = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._last_calls: dict[str, asyncio.Task[None]] = {}

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs work that nobody waits for. A refusal ends it; its cause is already logged."""
        if self.stopping:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)

    def call_back(self, table: str, callback: Callable[..., object], *arguments: object) -> None:
        """Calls the application, in order for each table, and without holding the table up."""
        before = self._last_calls.get(table)

        async def call() -> None:
            if before is not None:
                await before
            try:
                if inspect.isawaitable(result := callback(*arguments)):
                    await result
            except Exception:
                logger.exception("a callback failed for table %s", table)
            if self._last_calls[table] is task:
                del self._last_calls[table]

        task = self._last_calls[table] = asyncio.create_task(call())

    async def archived(self, table: str) -> Refusal | None:
        """The refusal for a table that has gone to an archive. A client is not told the path."""
        if self.catalog is None or not await self.committer.ask(
            self.catalog.read(archive_of, table)
        ):
            return None
        return Refusal("archived", f"game {table} has been moved to an archive", "这局牌已经归档")

    async def stop(self) -> None:
        self.stopping = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.committer.drain()
        if self._last_calls:
            await asyncio.wait(self._last_calls.values(), timeout=self.limits.store_seconds)
        self.bots.close()
        await self.committer.store.close()

    def _forget(self, task: "asyncio.Task[None]") -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Refusal):
            logger.error("background work failed", exc_info=error)
