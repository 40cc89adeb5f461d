"""Finds what a table in memory has missed: others' changes, or the fate of a failed write."""

import asyncio
from collections.abc import Awaitable, Callable

from paipu.core.storage.table_notes import now
from paipu.core.table_contents import StoredChanges
from paipu.log.stores.protocol import Change
from paipu.server.host.commits import Commits
from paipu.server.host.group_commit import RETRY_SECONDS
from paipu.server.host.services import Services
from paipu.server.refusals import Refusal
from paipu.server.table.stored_table import Plan, StoredTable


class Recovery:
    def __init__(self, stored: StoredTable, commits: Commits, services: Services) -> None:
        self.stale = False  # a write did not succeed, so the store must be read before the next
        # When the store last failed this table. Any failure before it was loaded may have.
        self.failed_at = services.committer.failed_at
        self.refusal: Refusal | None = None  # why this copy of the table can never catch up
        self._stored = stored
        self._commits = commits
        self._services = services
        self._in_doubt: tuple[Change, Plan] | None = None  # the store may or may not have it
        self._reads = 0
        self._refreshes_asked = 0

    @property
    def reading(self) -> bool:
        return self._reads > 0

    def note_outcome(self, change: Change, plan: Plan, outcome: bool | None) -> None:
        if outcome:
            self._in_doubt = None
            return
        self.stale = True
        if outcome is None:
            self._in_doubt, self.failed_at = (change, plan), now()

    async def missed_changes(self) -> tuple[tuple[Change, Plan] | None, StoredChanges]:
        """The write that was in doubt, if the store has it; and then other processes' changes.

        The caller must apply them before it next awaits anything.
        """
        stored, committer = self._stored, self._services.committer
        start, in_doubt, was_stale = stored.change_count, self._in_doubt, self.stale
        self._reads += 1
        try:
            changes = await committer.ask(committer.store.load(stored.id, start))
        except Refusal:
            self.failed_at = now()
            raise
        finally:
            self._reads -= 1
        # A new change may be the one in flight, so wait for that. With nothing new, do not wait:
        # the delay would show that someone had made a hidden move.
        while self._commits.in_flight and start + len(changes) > stored.change_count:
            await self._commits.outcome()
        if was_stale and in_doubt is self._in_doubt:
            self.stale = False
        changes = changes[stored.change_count - start :]
        if changes and self._in_doubt is not None:
            (change, plan), self._in_doubt = self._in_doubt, None
            if change.version == stored.change_count and changes[0] == (change.frame, change.note):
                return (change, plan), changes[1:]
        return None, changes

    def in_background(self, refresh: Callable[[], Awaitable[None]]) -> None:
        """Calls `refresh` until it works. Requests that come meanwhile share one further call."""
        self._refreshes_asked += 1
        if self._refreshes_asked == 1:
            self._services.spawn(self._keep_trying(refresh))

    async def _keep_trying(self, refresh: Callable[[], Awaitable[None]]) -> None:
        try:
            while self.refusal is None and (asked := self._refreshes_asked):
                try:
                    await refresh()
                    self._refreshes_asked -= asked
                except Refusal:
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._refreshes_asked = 0
