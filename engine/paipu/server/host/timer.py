"""A timer for a deadline that keeps moving."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from paipu.core.storage.table_notes import now

T = TypeVar("T")


class Timer:
    def __init__(self) -> None:
        self._handle: asyncio.TimerHandle | None = None
        self._due = 0

    def fire_by(self, due: int, callback: Callable[[T], None], argument: T) -> None:
        """Calls back at `due`, unless the timer is already set to fire sooner.

        Most moves only put a deadline off. It is cheaper to let the timer fire early, and have
        the callback set it again, than to move it each time.
        """
        if self._handle is None or due < self._due:
            self.cancel()
            loop, self._due = asyncio.get_running_loop(), due
            self._handle = loop.call_later((due - now()) / 1000, self._fire, callback, argument)

    def cancel(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
            self._handle = None

    def _fire(self, callback: Callable[[T], None], argument: T) -> None:
        self._handle = None
        callback(argument)
