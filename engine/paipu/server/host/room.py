"""One live table: has each change stored, one at a time, and only then lets it be known."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from functools import partial

from paipu._errors import PaipuError
from paipu.core.model.events import Marked
from paipu.log.stores.protocol import Change
from paipu.server.host import lobby
from paipu.server.host.group_commit import logger
from paipu.server.host.services import Services
from paipu.server.push.subscribers import Subscribers
from paipu.server.refusals import Refusal, refusal_of, stopping, unavailable
from paipu.server.stored_notes import encode_note, now
from paipu.server.table import deadlines, moves, seating
from paipu.server.table.stored_table import Plan, StoredTable

Planner = Callable[[], Plan | None]

_ATTEMPTS = 8
_RETRY_SECONDS = 0.5
_CONNECTION_MILLISECONDS = 90_000


class Room:
    def __init__(self, stored: StoredTable, services: Services) -> None:
        self.stored = stored
        self.subscribers = Subscribers(stored, services.update_builder, services.limits)
        self.used = time.monotonic()
        self.rematching = asyncio.Lock()
        self._services = services
        self._waiters: list[asyncio.Future[bool | None]] | None = None  # for the change in flight
        self._unsure: tuple[Change, Plan] | None = None  # one that the store may or may not have
        self._stale = False
        # When the store last failed this table. Any failure before it was loaded may have.
        self._failed = services.committer.failed
        self._summary: bytes | None = None
        # Whoever last wrote to the table or claimed it does its due work, while the lease lasts.
        self._leased = False
        self._working = False
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0
        self._reads = 0
        self._rereads = 0

    @property
    def busy(self) -> bool:
        if self._waiters is not None or self._reads or self._working or self.subscribers.members:
            return True
        timed = self.stored.seating.settings.turn_seconds is not None
        return self._leased and timed and self.stored.progress.stage == "playing"

    @property
    def long_over(self) -> bool:
        progress = self.stored.progress
        return (
            progress.stage == "over"
            and now() - progress.public_at > self._services.limits.idle_seconds * 1000
        )

    async def change(self, planner: Planner) -> Plan | None:
        """Stores what `planner` plans, and plans again if the table changed meanwhile."""
        self.used = time.monotonic()
        fresh = False
        for _ in range(_ATTEMPTS):
            if self._stale:
                await self.refresh()
                fresh = True
            while self._waiters is not None:
                await self._landing()
            if self._stale:
                continue
            if self._services.stopping:
                raise stopping()
            try:
                plan = planner()
            except PaipuError as error:
                # Another process may know better, and its notice may still be on the way.
                version = self.stored.change_count
                if not fresh:
                    await self.refresh()
                    fresh = True
                if version == self.stored.change_count:
                    raise refusal_of(error) from None
                continue
            if plan is None:
                return None
            outcome = await self._launch(plan)
            if outcome:
                return plan
            if outcome is None:
                break
        raise unavailable()

    async def refresh(self) -> None:
        """Takes in whatever the store has that this process has not."""
        stored, committer = self.stored, self._services.committer
        start, unsure = stored.change_count, self._unsure
        was_stale = self._stale
        self._reads += 1
        try:
            changes = await committer.ask(committer.store.load(stored.id, start))
        except Refusal:
            self._failed = now()
            raise
        finally:
            self._reads -= 1
        # What is new may be the change in flight. If nothing is, waiting would betray that change.
        while self._waiters is not None and start + len(changes) > stored.change_count:
            await self._landing()
        if was_stale and unsure is self._unsure:
            self._stale = False
        changes = changes[stored.change_count - start :]
        if changes and self._unsure is not None:
            change, plan = self._unsure
            self._unsure = None
            if change.version == stored.change_count and changes[0] == (change.frame, change.note):
                self._take(change, plan)
                self._set_alarm(self._due())
                changes = changes[1:]
        if changes:
            with committer.reading(stored.id):
                stored.catch_up(changes)
            self._summary, self._leased = None, False
            self.subscribers.push()

    def reread_soon(self) -> None:
        """Refreshes in the background, until that has worked."""
        self._rereads += 1
        if self._rereads == 1:
            self._services.spawn(self._reread())

    async def take_lease(self) -> None:
        await self.refresh()
        self.retire()  # an alarm set before the machine slept, or its clock jumped, would be late
        self._leased = True
        self._set_alarm(self._due())

    async def record_connections(self, arriving: int | None = None) -> None:
        await self.change(partial(self.connections_plan, arriving))

    def connections_plan(self, arriving: int | None = None) -> Plan | None:
        seats = [arriving, *(subscriber.seat for subscriber in self.subscribers.members)]
        here = {seat for seat in seats if seat is not None and not self.long_over}
        services = self._services
        return seating.update_connections(
            self.stored, services.name, here, _CONNECTION_MILLISECONDS, services.limits
        )

    def retire(self) -> None:
        self._leased = False
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None

    def _launch(self, plan: Plan) -> asyncio.Future[bool | None]:
        stored, note, limits = self.stored, plan.note, self._services.limits
        progress, seated = note.progress or stored.progress, note.seating or stored.seating
        summary = self._summary
        if summary is None or note.seating is not None or progress.stage != stored.progress.stage:
            summary = lobby.summary(stored, seated, progress.stage)
        due = deadlines.due(seated, progress, limits)
        open_to_all = None if due is None else deadlines.lease_end(max(due, now()), limits)
        change = Change(
            stored.id, stored.change_count, plan.frame, encode_note(note), summary, open_to_all
        )
        self._waiters = []
        self._services.committer.write(change, partial(self._land, change, plan, due))
        return self._landing()

    def _landing(self) -> asyncio.Future[bool | None]:
        # A future each, so that a caller who is cancelled disturbs neither the write nor the rest.
        assert self._waiters is not None
        self._waiters.append(asyncio.get_running_loop().create_future())
        return self._waiters[-1]

    def _land(self, change: Change, plan: Plan, due: int | None, outcome: bool | None) -> None:
        waiters, self._waiters = self._waiters or [], None
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(outcome)
        if outcome:
            self._unsure = None
            self._set_alarm(due)
            self._take(change, plan)
            return
        self._stale = True
        if outcome is None:
            self._unsure, self._failed = (change, plan), now()
            if change.version:
                self.reread_soon()

    def _take(self, change: Change, plan: Plan) -> None:
        stored, services = self.stored, self._services
        known = len(stored.events) if change.version else 0
        stored.advance(plan)
        if change.summary != self._summary:
            self._summary = change.summary
            services.lobby.note_change()
        self._leased = True
        if plan.frame and services.on_update is not None:
            events = tuple(stored.events[known:])
            services.call_back(stored.id, services.on_update, stored.id, events)
        if plan.note.progress is not None and plan.note.progress.stage == "over":
            timeouts = sum(type(e) is Marked and e.by == "timeout" for e in stored.events)
            services.counts.update(games=1, moves=sum(stored.progress.turns), timeouts=timeouts)
            if services.on_end is not None:
                services.call_back(stored.id, services.on_end, stored.table.record())
        self.subscribers.push()

    async def _reread(self) -> None:
        try:
            while asked := self._rereads:
                try:
                    await self.refresh()
                    self._rereads -= asked
                except Refusal:
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._rereads = 0

    def _due(self) -> int | None:
        return deadlines.due(self.stored.seating, self.stored.progress, self._services.limits)

    def _set_alarm(self, due: int | None) -> None:
        if due is None:
            self.retire()
        # Most moves only put the deadline off. The old alarm then rings early, and sets the next.
        elif self._alarm is None or due < self._alarm_at:
            if self._alarm is not None:
                self._alarm.cancel()
            self._alarm_at = due
            self._alarm = asyncio.get_running_loop().call_later((due - now()) / 1000, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        if not self._working and not self._services.stopping:
            self._working = True
            self._services.spawn(self._work())

    async def _work(self) -> None:
        try:
            while self._leased and (due := self._due()) is not None and due <= now():
                try:
                    await self._do_what_is_due()
                except Exception as error:
                    await self._recover(error)
        finally:
            self._working = False
        if self._leased:
            self._set_alarm(self._due())

    async def _do_what_is_due(self) -> None:
        stored, services = self.stored, self._services
        for seat in stored.progress.acting:
            bot, turn = stored.occupant(seat).bot, stored.progress.turns[seat]
            if (
                bot
                and deadlines.seat_due(stored.seating, stored.progress, seat, services.limits)
                <= now()
            ):
                action = await services.bots.choose(stored, seat, bot)
                await self.change(partial(moves.bot_move, stored, seat, action, turn))
                return
        await self.change(
            lambda: moves.overdue(stored, services.limits, services.started, self._failed)
        )

    async def _recover(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code == "unavailable":
            await asyncio.sleep(_RETRY_SECONDS)
            return
        logger.error("aborting table %s, which cannot go on", self.stored.id, exc_info=error)
        await self.change(partial(moves.abort, self.stored, "the server could not go on"))
