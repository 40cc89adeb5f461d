"""A pool of worker processes that ignore Ctrl-C, and stop when their parent tells them to."""

import _thread
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import Any

_GRACE = 3  # seconds for a worker to leave by itself
_working, _stopping = threading.Event(), threading.Event()


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        self._heard, self._stop = multiprocessing.Pipe(duplex=False)
        super().__init__(jobs, initializer=serve_parent, initargs=(self._heard,))

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        return super().submit(_unless_stopped, work, *arguments, **named)

    def abandon(self) -> None:
        """Shuts down, breaking off the tasks that are under way."""
        with self._heard, self._stop:
            self._stop.send_bytes(b"")
            self.shutdown(cancel_futures=True)


def serve_parent(*stops: Any) -> None:
    """Makes a worker ignore Ctrl-C, and exit when its parent dies or one of `stops` is readable."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            if parent.sentinel not in wait([parent.sentinel, *stops]):
                # Killed while it sends a result, a worker would leave the pool waiting for ever.
                _stopping.set()
                _thread.interrupt_main()
                time.sleep(_GRACE)
            os._exit(1)

    _working.clear()  # a fork may have inherited it
    signal.signal(signal.SIGINT, lambda *_: _break_off())
    threading.Thread(target=follow, daemon=True).start()


def _unless_stopped(work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
    _working.set()
    try:
        _break_off()
        return work(*arguments, **named)
    finally:
        _working.clear()


def _break_off() -> None:
    if _working.is_set() and _stopping.is_set():
        raise KeyboardInterrupt
