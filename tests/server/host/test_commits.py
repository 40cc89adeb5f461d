"""A move is stored first, once, and in a group with other tables' moves."""

import asyncio

import pytest

from paipu.server import Host
from tests.server.host.unreliable import holding
from tests.server.hosting import (
    LANDLORD_BY_LOT,
    bots_play,
    on_turn,
    queued,
    seated,
    until,
)

pytestmark = pytest.mark.anyio


async def test_nobody_hears_of_a_move_before_it_is_stored(store):
    async with Host(store) as host:
        table, tokens = await seated(host, rules=LANDLORD_BY_LOT)
        token, update = await on_turn(host, table, tokens)
        feed, before = await host.subscribe(table), await host.view(table)
        queued(feed)
        move = await holding(store, host.act(table, token, update.legal[0], 0))
        repeat = asyncio.create_task(host.act(table, token, update.legal[0], 0))
        async with asyncio.timeout(30):
            assert await host.view(table) == before
        await asyncio.sleep(0.05)
        assert (queued(feed), move.done(), repeat.done()) == ([], False, False)
        store.gate.set()
        assert await move == await repeat
        assert len(queued(feed)) == 1


async def test_commits_are_grouped_across_tables(store):
    async with Host(store) as host:
        tables = [await seated(host) for _ in range(10)]
        turns = [(table, *await on_turn(host, table, tokens)) for table, tokens in tables]
        store.groups.clear()
        await asyncio.gather(*(host.act(table, token, "pass", 0) for table, token, _ in turns))
        assert store.groups == [10]


async def test_a_caller_who_is_cancelled_does_not_lose_the_move(store):
    async with Host(store) as host:
        table, tokens = await seated(host)
        token, _ = await on_turn(host, table, tokens)
        (await holding(store, host.act(table, token, "pass", 0))).cancel()
        store.gate.set()
        await until(host, table, token, lambda update: update.turn == 1)


async def test_a_failing_callback_stops_nothing_and_a_signer_signs_each_receipt(store, caplog):
    async with Host(store, on_update=lambda *_: 1 / 0, signer=lambda r: r.digest[::-1]) as host:
        receipt = (await host.view(await bots_play(host))).receipt
    assert receipt["signature"] == receipt["digest"][::-1]
    assert "a callback failed" in caplog.text
