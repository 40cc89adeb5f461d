"""One browser for a run of test modules, since starting one costs as much as a test."""

from contextlib import ExitStack
from functools import cache

_running = ExitStack()


@cache
def started():
    from tests.server.web.driving import launch, sync_api

    with ExitStack() as starting:
        browser = launch(starting.enter_context(sync_api.sync_playwright()))
        _running.push(starting.pop_all())
    return browser


def stop():
    """Playwright holds the thread's event loop, which other tests need."""
    started.cache_clear()
    _running.close()
