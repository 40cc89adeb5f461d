"""Which tables a host keeps in memory."""

import asyncio

import pytest

from paipu.server import Host, Limits
from paipu.server.host.host import runtime_of
from tests.server.hosting import (
    bots_play,
    seated,
)

pytestmark = pytest.mark.anyio


async def test_idle_and_finished_tables_leave_memory_and_come_back_on_demand(store):
    async with Host(store, limits=Limits(memory_seconds=0.02)) as host, asyncio.timeout(30):
        finished, (idle, tokens), (watched, _) = (
            await bots_play(host),
            await seated(host),
            await seated(host),
        )
        before = await host.view(idle, tokens[0], since=0)
        with await host.subscribe(watched):
            while list(runtime_of(host).rooms.loaded) != [watched]:
                await asyncio.sleep(0.01)
        assert await host.view(idle, tokens[0], since=0) == before
        assert (await host.view(finished)).over
