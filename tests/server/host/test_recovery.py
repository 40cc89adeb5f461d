"""A table recovers from a failed write, and from another process's changes."""

import asyncio

import msgspec
import pytest

import paipu
from paipu.server import Change, Host, Refusal
from tests.server.hosting import (
    LANDLORD_BY_LOT,
    on_turn,
    queued,
    seated,
)

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("when", ["before", "after"])
async def test_after_a_503_the_same_turn_can_safely_be_sent_again(store, when):
    told = []
    async with Host(store, on_update=lambda table, events: told.extend(events)) as host:
        table, tokens = await seated(host, rules=LANDLORD_BY_LOT)
        token, update = await on_turn(host, table, tokens)
        feed = await host.subscribe(table)
        queued(feed)
        store.fail = when
        with pytest.raises(Refusal) as refused:
            await host.act(table, token, update.legal[0], 0)
        assert refused.value.status == 503
        assert (await host.act(table, token, update.legal[0], 0)).turn == 1
        assert len(queued(feed)) == 1
    [record] = paipu.read(store, live=True)
    assert (len(record.actions), tuple(told)) == (1, record.events)


async def test_of_two_hosts_that_move_at_once_one_loses_cleanly(location):
    async with Host(location) as one, Host(location) as other:
        table, tokens = await seated(one, rules=LANDLORD_BY_LOT)
        token, update = await on_turn(other, table, tokens)
        moves = [host.act(table, token, update.legal[n], 0) for n, host in enumerate((one, other))]
        outcomes = await asyncio.gather(*moves, return_exceptions=True)
        assert sorted(getattr(each, "code", "ok") for each in outcomes) == ["ok", "stale_turn"]
        assert await one.view(table, token) == await other.view(table, token)


async def test_a_table_that_a_newer_paipu_wrote_to_is_refused_by_name(store, caplog):
    async with Host(store) as host:
        table = (await host.create("doudizhu")).id
        await store.write([Change(table, 1, b"", msgspec.msgpack.encode([3, "new"]), b"", 2**60)])
        with pytest.raises(Refusal, match="cannot load that table"):
            await host.view(table)
    async with host:
        with pytest.raises(Refusal, match="cannot load that table"):
            await host.view(table)
    assert caplog.text.count("notes have version 3") == 2
