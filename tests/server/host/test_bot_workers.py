"""People go before bots, in the line for the worker processes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from paipu.server.host import bot_workers
from paipu.server.host.bot_workers import BotWorkers, Priority

pytestmark = pytest.mark.anyio


@pytest.fixture
def workers(monkeypatch):
    """As on two cores, in threads."""
    monkeypatch.setattr(bot_workers, "_MOST_BUSY", dict(zip(Priority, (3, 2, 1), strict=True)))
    with ThreadPoolExecutor(3) as threads:
        monkeypatch.setattr(BotWorkers, "_started_pool", lambda _: threads)
        yield BotWorkers()


async def test_each_kind_leaves_a_worker_for_the_kinds_above_it(workers):
    gate, started = Event(), []

    def think(priority):
        started.append(priority)
        gate.wait(30)

    asked = [*[Priority.BOTS_ONLY] * 3, *[Priority.WITH_PEOPLE] * 3]
    thinking = asyncio.gather(*[workers.run(each, 30, think, each) for each in asked])
    while len(started) < 2:
        await asyncio.sleep(0.001)
    assert await workers.run(Priority.HINT, 30, str, "hint") == "hint"
    assert sorted(started) == [Priority.WITH_PEOPLE, Priority.BOTS_ONLY]
    gate.set()
    await thinking
    assert started[2:] == [Priority.WITH_PEOPLE] * 2 + [Priority.BOTS_ONLY] * 2


async def test_a_wait_that_times_out_keeps_no_worker(workers):
    gate = Event()
    overrunning = [workers.run(Priority.WITH_PEOPLE, 0.02, gate.wait, 30) for _ in range(4)]
    errors = await asyncio.gather(*overrunning, return_exceptions=True)
    assert [type(error) for error in errors] == [TimeoutError] * 4
    gate.set()
    assert await asyncio.wait_for(workers.run(Priority.BOTS_ONLY, 30, abs, -1), 30) == 1
