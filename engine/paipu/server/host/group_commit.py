"""Talks to the store: groups many tables' writes, and turns any failure into a refusal."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from paipu._errors import PaipuError
from paipu.core.storage.table_notes import now
from paipu.log.stores.protocol import Change, Store
from paipu.server.refusals import Refusal, unavailable

Result = TypeVar("Result")
# Called with True if a change was stored, False if another took its version, and None if unknown.
OnOutcome = Callable[[bool | None], None]

logger = logging.getLogger("paipu.server")
RETRY_SECONDS = 0.5  # the wait before a request that the store failed is made again
_QUIET_SECONDS = 10  # at most one failure is logged in this time
_SPACING_SECONDS = 0.008
_LATELY_MILLISECONDS = 5_000


class Committer:
    def __init__(self, store: Store, timeout_seconds: float, counts: Counter[str]) -> None:
        self.store = store
        self.failed_at = 0  # when a request to the store last failed
        self._write_failed_at = 0  # and 0 again once one succeeds
        self._timeout_seconds = timeout_seconds
        self._counts = counts
        self._waiting: list[tuple[Change, OnOutcome]] = []
        self._writing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0
        self._last_began = 0.0
        self._last_table: str | None = None

    @property
    def failed_lately(self) -> bool:
        return now() - self.failed_at < _LATELY_MILLISECONDS

    @property
    def writes_failing(self) -> bool:
        """It lapses, since a server that is out of rotation is sent no write that could succeed."""
        return now() - self._write_failed_at < _LATELY_MILLISECONDS

    def write(self, change: Change, on_outcome: OnOutcome) -> None:
        """Changes that arrive while one commit waits for the disk are grouped in the next."""
        self._waiting.append((change, on_outcome))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_groups())

    async def ask(self, request: Awaitable[Result]) -> Result:
        try:
            async with asyncio.timeout(self._timeout_seconds):
                return await request
        except Refusal:
            raise
        except Exception as error:
            self.failed_at = now()
            self.report(error)
            raise unavailable() from error

    async def drain(self) -> None:
        while self._writing is not None:
            await asyncio.shield(self._writing)

    def report(self, error: Exception) -> None:
        self._counts["store_failures"] += 1
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            # A message that is not paipu's own could quote a frame, and with it a seed.
            cause = error if isinstance(error, PaipuError) else type(error).__name__
            logger.error("the store failed: %s", cause)

    async def _write_groups(self) -> None:
        try:
            while self._waiting:
                await self._wait_for_more()
                group, self._waiting = self._waiting, []
                self._last_table = group[-1][0].table if len(group) == 1 else None
                outcomes = await self._write([change for change, _ in group])
                for (change, on_outcome), outcome in zip(group, outcomes, strict=True):
                    try:
                        on_outcome(outcome)
                    except Exception:
                        logger.exception("table %s failed after a commit", change.table)
        finally:
            self._writing = None

    async def _wait_for_more(self) -> None:
        """A commit costs as much as several moves, so while tables compete they are spaced out."""
        wait = self._last_began + _SPACING_SECONDS - time.monotonic()
        if wait > 0 and self._waiting[0][0].table != self._last_table:
            await asyncio.sleep(wait)
        self._last_began = time.monotonic()

    async def _write(self, changes: list[Change]) -> list[bool | None]:
        try:
            async with asyncio.timeout(self._timeout_seconds):
                won = await self.store.write(changes)
            outcomes: list[bool | None] = [bool(won[n]) for n in range(len(changes))]
        except Exception as error:
            self.failed_at = self._write_failed_at = now()
            self.report(error)
            return [None] * len(changes)
        self._write_failed_at = 0
        return outcomes
