"""One live table: has each change stored, one at a time, and only then lets it be known.

Its parts are given the room's methods with each call, and never keep the room itself. With no
reference cycle, an evicted room is freed at once, and not at the next full garbage collection.
"""

import asyncio
import time
from functools import partial

from paipu._errors import PaipuError
from paipu.core.storage.table_notes import Note, now
from paipu.log.stores.protocol import Change
from paipu.server.host.commits import Commits, Planner
from paipu.server.host.due_work import do_due_work
from paipu.server.host.lease import Lease
from paipu.server.host.recovery import Recovery
from paipu.server.host.services import Services
from paipu.server.push.subscribers import Subscribers
from paipu.server.refusals import Refusal, damaged, refusal_of, stopping, unavailable
from paipu.server.table import seating
from paipu.server.table.stored_table import Plan, StoredTable

_ATTEMPTS = 8
_CONNECTION_MILLISECONDS = 90_000  # how long the store's record of a socket lasts, unless renewed


class Room:
    def __init__(self, stored: StoredTable, services: Services) -> None:
        self.stored = stored
        self.subscribers = Subscribers(stored, services.update_builder, services.limits)
        self.lease = Lease(stored, services)
        self.last_used = time.monotonic()
        self.rematching = asyncio.Lock()
        self._services = services
        self._commits = Commits(stored, self.subscribers, services)
        self._recovery = Recovery(stored, self._commits, services)

    @property
    def busy(self) -> bool:
        """Whether it must stay in memory."""
        working = self._commits.in_flight or self._recovery.reading or self.lease.busy
        return working or bool(self.subscribers.members)

    @property
    def unusable(self) -> bool:
        return self._recovery.refusal is not None

    @property
    def long_over(self) -> bool:
        progress, limit = self.stored.progress, self._services.limits.idle_seconds * 1000
        return progress.stage == "over" and now() - progress.public_at > limit

    async def change(self, planner: Planner) -> Plan | None:
        """Stores what `planner` plans, and plans again if the table changed meanwhile."""
        self.last_used = time.monotonic()
        commits, recovery, fresh = self._commits, self._recovery, False
        began_at, lost = self.stored.change_count, 0
        for _ in range(_ATTEMPTS):
            if recovery.refusal is not None:
                raise recovery.refusal
            if recovery.stale:
                await self.refresh()
                fresh = True
            while commits.in_flight:
                await commits.outcome()
            if recovery.stale:
                continue
            if self._services.stopping:
                raise stopping()
            try:
                plan = planner()
            except PaipuError as error:
                # Another process may have changed the table, and its notice be still on the way.
                known = self.stored.change_count
                if not fresh:
                    await self.refresh()
                    fresh = True
                if known == self.stored.change_count:
                    raise refusal_of(error) from None
                continue
            if plan is None:
                return None
            outcome = await commits.write(plan, self._after_write)
            if outcome:
                return plan
            if outcome is None:
                break
            lost += 1
        # A built-in store refuses a version only if it has that one, or if its rows are not sound.
        if lost == _ATTEMPTS and began_at == self.stored.change_count and self._services.catalog:
            raise self._give_up(await self._why_writes_lose())
        raise unavailable()

    async def refresh(self) -> None:
        """Takes in whatever the store has that this process has not."""
        ours, others = await self._recovery.missed_changes()
        if ours is not None:
            self._commits.apply(*ours)
            self.lease.renew(self.lease.next_due(), self.do_due_work)
        if others:
            try:
                self._commits.apply_others(others)
            except Refusal as refusal:
                raise self._give_up(refusal) from None
            self.lease.release()

    def refresh_soon(self) -> None:
        self._recovery.in_background(self.refresh)

    async def take_lease(self) -> None:
        """For a table that this process has claimed from the store."""
        await self.refresh()
        if self.stored.progress.stage == "over":  # so it is due only by damage, which a write mends
            await self.change(lambda: Plan(Note()))
        # A timer set before the machine slept, or its clock jumped, would fire late.
        self.lease.release()
        self.lease.renew(self.lease.next_due(), self.do_due_work)

    async def do_due_work(self) -> None:
        await do_due_work(self.stored, self._services, self._recovery, self.change)

    async def record_connections(self, arriving: int | None = None) -> None:
        await self.change(partial(self.connections_plan, arriving))

    def connections_plan(self, arriving: int | None = None) -> Plan | None:
        """A plan to store which seats have a socket here; `None` if the store is up to date."""
        seats = [arriving, *(subscriber.seat for subscriber in self.subscribers.members)]
        here = {seat for seat in seats if seat is not None and not self.long_over}
        services = self._services
        return seating.update_connections(
            self.stored, services.name, here, _CONNECTION_MILLISECONDS, services.limits
        )

    async def _why_writes_lose(self) -> Refusal:
        table = self.stored.id
        if (refusal := await self._services.archived(table)) is not None:
            return refusal
        fault = "the store refuses its next change, and has no other"
        self._services.bad_tables.add(table, fault)
        return damaged(fault)

    def _give_up(self, refusal: Refusal) -> Refusal:
        self._recovery.refusal = refusal
        self.lease.release()
        self.subscribers.end_feeds(refusal)
        return refusal

    def _after_write(
        self, change: Change, plan: Plan, due: int | None, outcome: bool | None
    ) -> None:
        self._recovery.note_outcome(change, plan, outcome)
        if outcome:
            self.lease.renew(due, self.do_due_work)
            self._commits.apply(change, plan)
        elif outcome is None and change.version:
            self.refresh_soon()
