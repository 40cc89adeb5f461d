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
from paipu.server.push.subscribers import Audience
from paipu.server.refusals import Refusal, refusal_of, stopping, unavailable
from paipu.server.stored_notes import encode_note, now
from paipu.server.table import deadlines, moves, seating
from paipu.server.table.stored_table import Plan, Position

Planner = Callable[[], Plan | None]

_ATTEMPTS = 8
_RETRY_SECONDS = 0.5
_LINK_MILLISECONDS = 90_000


class Room:
    def __init__(self, position: Position, services: Services) -> None:
        self.position = position
        self.audience = Audience(position, services.teller, services.limits)
        self.used = time.monotonic()
        self.rematching = asyncio.Lock()
        self._services = services
        self._waiters: list[asyncio.Future[bool | None]] | None = None  # for the change in flight
        self._unsure: tuple[Change, Plan] | None = None  # one that the store may or may not have
        self._stale = False
        # When the store last failed this table. Any failure before it was loaded may have.
        self._failed = services.keeper.failed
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
        if self._waiters is not None or self._reads or self._working or self.audience.listeners:
            return True
        timed = self.position.seating.settings.turn_seconds is not None
        return self._leased and timed and self.position.pace.stage == "playing"

    @property
    def long_over(self) -> bool:
        pace = self.position.pace
        return (
            pace.stage == "over" and now() - pace.shown > self._services.limits.idle_seconds * 1000
        )

    async def change(self, planner: Planner) -> Plan | None:
        """Stores what `planner` makes of the present position, planning again if it moves on."""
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
                version = self.position.version
                if not fresh:
                    await self.refresh()
                    fresh = True
                if version == self.position.version:
                    raise refusal_of(error) from None
                continue
            if plan is None:
                return None
            stored = await self._launch(plan)
            if stored:
                return plan
            if stored is None:
                break
        raise unavailable()

    async def refresh(self) -> None:
        """Takes in whatever the store has that this process has not."""
        position, keeper = self.position, self._services.keeper
        start, unsure = position.version, self._unsure
        was_stale = self._stale
        self._reads += 1
        try:
            changes = await keeper.ask(keeper.store.load(position.id, start))
        except Refusal:
            self._failed = now()
            raise
        finally:
            self._reads -= 1
        # What is new may be the change in flight. If nothing is, waiting would betray that change.
        while self._waiters is not None and start + len(changes) > position.version:
            await self._landing()
        if was_stale and unsure is self._unsure:
            self._stale = False
        changes = changes[position.version - start :]
        if changes and self._unsure is not None:
            change, plan = self._unsure
            self._unsure = None
            if change.version == position.version and changes[0] == (change.frame, change.note):
                self._take(change, plan)
                self._set_alarm(self._due())
                changes = changes[1:]
        if changes:
            with keeper.reading(position.id):
                position.catch_up(changes)
            self._summary, self._leased = None, False
            self.audience.tell()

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

    async def record_links(self, arriving: int | None = None) -> None:
        await self.change(partial(self.link_plan, arriving))

    def link_plan(self, arriving: int | None = None) -> Plan | None:
        seats = [arriving, *(listener.seat for listener in self.audience.listeners)]
        here = {seat for seat in seats if seat is not None and not self.long_over}
        services = self._services
        return seating.link(self.position, services.name, here, _LINK_MILLISECONDS, services.limits)

    def retire(self) -> None:
        self._leased = False
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None

    def _launch(self, plan: Plan) -> asyncio.Future[bool | None]:
        position, note, limits = self.position, plan.note, self._services.limits
        pace, seated = note.pace or position.pace, note.seating or position.seating
        summary = self._summary
        if summary is None or note.seating is not None or pace.stage != position.pace.stage:
            summary = lobby.summary(position, seated, pace.stage)
        due = deadlines.due(seated, pace, limits)
        open_to_all = None if due is None else deadlines.lease_end(max(due, now()), limits)
        change = Change(
            position.id, position.version, plan.frame, encode_note(note), summary, open_to_all
        )
        self._waiters = []
        self._services.keeper.write(change, partial(self._land, change, plan, due))
        return self._landing()

    def _landing(self) -> asyncio.Future[bool | None]:
        # A future each, so that a caller who is cancelled disturbs neither the write nor the rest.
        assert self._waiters is not None
        self._waiters.append(asyncio.get_running_loop().create_future())
        return self._waiters[-1]

    def _land(self, change: Change, plan: Plan, due: int | None, stored: bool | None) -> None:
        waiters, self._waiters = self._waiters or [], None
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(stored)
        if stored:
            self._unsure = None
            self._set_alarm(due)
            self._take(change, plan)
            return
        self._stale = True
        if stored is None:
            self._unsure, self._failed = (change, plan), now()
            if change.version:
                self.reread_soon()

    def _take(self, change: Change, plan: Plan) -> None:
        position, services = self.position, self._services
        known = len(position.events) if change.version else 0
        position.advance(plan)
        if change.summary != self._summary:
            self._summary = change.summary
            services.directory.note_change()
        self._leased = True
        if plan.frame and services.on_update is not None:
            events = tuple(position.events[known:])
            services.call_back(position.id, services.on_update, position.id, events)
        if plan.note.pace is not None and plan.note.pace.stage == "over":
            timeouts = sum(type(e) is Marked and e.by == "timeout" for e in position.events)
            services.counts.update(games=1, moves=sum(position.pace.turns), timeouts=timeouts)
            if services.on_end is not None:
                services.call_back(position.id, services.on_end, position.table.record())
        self.audience.tell()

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
        return deadlines.due(self.position.seating, self.position.pace, self._services.limits)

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
        position, services = self.position, self._services
        for seat in position.pace.acting:
            bot, turn = position.sitter(seat).bot, position.pace.turns[seat]
            if (
                bot
                and deadlines.seat_due(position.seating, position.pace, seat, services.limits)
                <= now()
            ):
                action = await services.bots.choose(position, seat, bot)
                await self.change(partial(moves.bot_move, position, seat, action, turn))
                return
        await self.change(
            lambda: moves.overdue(position, services.limits, services.started, self._failed)
        )

    async def _recover(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code == "unavailable":
            await asyncio.sleep(_RETRY_SECONDS)
            return
        logger.error("aborting table %s, which cannot go on", self.position.id, exc_info=error)
        await self.change(partial(moves.abort, self.position, "the server could not go on"))
