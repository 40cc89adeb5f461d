"""The processes that slow bots think in, and the order in which their decisions are taken."""

import asyncio
import multiprocessing
import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from enum import IntEnum
from typing import Any

from paipu.system.process_pool import serve_parent

_CORES = min(os.cpu_count() or 1, 60)  # Windows allows a pool 61 processes


class Priority(IntEnum):
    HINT = 0
    WITH_PEOPLE = 1
    BOTS_ONLY = 2


# Work of a priority starts only while fewer than this many are busy, so one is left for the higher.
_MOST_BUSY = {
    Priority.HINT: _CORES + 1,
    Priority.WITH_PEOPLE: _CORES,
    Priority.BOTS_ONLY: max(_CORES - 1, 1),
}


class BotWorkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0
        self._waiting = {priority: deque[asyncio.Future[None]]() for priority in Priority}

    async def run(
        self, priority: Priority, seconds: float, work: Callable[..., Any], *arguments: Any
    ) -> Any:
        """`TimeoutError` after `seconds`. Where no person is waiting, the queue does not count."""
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(None if priority == Priority.BOTS_ONLY else seconds):
            await self._take_turn(priority)
            pool = self._started_pool()
            try:
                thinking = loop.run_in_executor(pool, work, *arguments)
            except BaseException:
                self._release()
                self._discard(pool)
                raise
            # A worker that overruns is still busy, though nobody waits for it.
            thinking.add_done_callback(self._on_done)
            try:
                return await asyncio.wait_for(asyncio.shield(thinking), seconds)
            except BrokenExecutor:
                self._discard(pool)
                raise

    def close(self) -> None:
        if self._pool is not None:
            self._discard(self._pool)

    async def _take_turn(self, priority: Priority) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting[priority].append(turn)
        self._start_waiting()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._release()
            raise

    def _on_done(self, thinking: "asyncio.Future[Any]") -> None:
        if not thinking.cancelled():
            thinking.exception()  # or asyncio would log it, with any cards that it names
        self._release()

    def _release(self) -> None:
        self._busy -= 1
        self._start_waiting()

    def _start_waiting(self) -> None:
        for priority, waiting in self._waiting.items():
            while waiting and self._busy < _MOST_BUSY[priority]:
                if not (turn := waiting.popleft()).cancelled():
                    self._busy += 1
                    turn.set_result(None)

    def _started_pool(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A forked worker would inherit the sockets, and the locks of the store's threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(max(_MOST_BUSY.values()), context, serve_parent)
        return self._pool

    def _discard(self, pool: ProcessPoolExecutor) -> None:
        pool.shutdown(wait=False, cancel_futures=True)
        if pool is self._pool:
            self._pool = None
