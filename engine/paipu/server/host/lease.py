"""Which process does a table's due work: the one that last wrote to it, or claimed it.

The lease's end is stored with each change. Once that has passed, any process may claim the table.
"""

from collections.abc import Awaitable, Callable

from paipu.core.storage.table_notes import now
from paipu.server.host.services import Services
from paipu.server.host.timer import Timer
from paipu.server.table import deadlines
from paipu.server.table.stored_table import StoredTable

Work = Callable[[], Awaitable[None]]


class Lease:
    def __init__(self, stored: StoredTable, services: Services) -> None:
        self._stored = stored
        self._services = services
        self._timer = Timer()
        self._held = False
        self._working = False

    @property
    def busy(self) -> bool:
        """Whether due work is under way, or a turn timer is running here."""
        timed = self._stored.seating.settings.turn_seconds is not None
        return self._working or (self._held and timed and self._stored.progress.stage == "playing")

    def next_due(self) -> int | None:
        return deadlines.due(self._stored.seating, self._stored.progress, self._services.limits)

    def renew(self, due: int | None, work: Work) -> None:
        """Holds the lease, and calls `work` at `due`. A finished table has no `due`."""
        if due is None or not self._services.timers:
            self.release()
        else:
            self._held = True
            self._timer.fire_by(due, self._start, work)

    def release(self) -> None:
        self._held = False
        self._timer.cancel()

    def _start(self, work: Work) -> None:
        if not self._working and not self._services.stopping:
            self._working = True
            self._services.spawn(self._work_while_due(work))

    async def _work_while_due(self, work: Work) -> None:
        try:
            while self._held and (due := self.next_due()) is not None and due <= now():
                await work()
        finally:
            self._working = False
        if self._held:
            self.renew(self.next_due(), work)
