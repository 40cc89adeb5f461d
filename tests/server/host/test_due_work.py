"""Timers, aborts for idleness, and the leases that carry them over a restart."""

import asyncio
import time
from hashlib import sha256

import pytest

import paipu
from paipu.server import Host, Limits, Refusal
from paipu.server.host.host import runtime_of
from tests.server.hosting import (
    LANDLORD_BY_LOT,
    QUICK,
    marks,
    on_turn,
    seated,
    until,
)

pytestmark = pytest.mark.anyio


async def test_timers_make_the_default_move_until_everyone_has_stopped_answering(host):
    table, _ = await seated(host, turn_seconds=0.01)
    last = await until(host, table)
    assert (await marks(host, table)).count("timeout") == 9
    assert last.aborted["reason"] == "everyone has stopped answering"
    assert paipu.audit(await host.log(table)).ok


async def test_a_move_that_the_timer_made_first_is_stale(host):
    table, tokens = await seated(host, turn_seconds=0.05)
    await until(host, table, tokens[0], lambda update: update.turn)
    with pytest.raises(Refusal, match="that is for turn 0"):
        await host.act(table, tokens[0], "pass", 0)


async def test_deadlines_and_bots_survive_a_restart_with_nobody_asking(store):
    async with Host(store, limits=QUICK) as host:
        timed, _ = await seated(host, people=1, rules=LANDLORD_BY_LOT, turn_seconds=0.05)
        paced, _ = await seated(host, people=0, bot_seconds=0.005)
        slow, _ = await seated(host, turn_seconds=600)
        deadline = (await host.view(slow)).deadline
    ends = asyncio.Queue()
    async with Host(store, limits=QUICK, on_end=ends.put) as host, asyncio.timeout(30):
        assert {(await ends.get()).id for _ in range(2)} == {timed, paced}
        assert {"bot", "timeout"} <= set(await marks(host, timed))
        assert (await host.view(slow)).deadline == deadline is not None


async def test_tables_that_wait_in_vain_are_aborted(store):
    async with Host(store, limits=Limits(idle_seconds=0.4, reveal_seconds=0.05)) as host:
        empty, (idle, _) = (await host.create("doudizhu")).id, await seated(host)
        owing = (await host.create("doudizhu")).id
        await host.add_bot(owing), await host.add_bot(owing)
        await host.sit(owing, "Ann", nonce_hash=sha256(b"never told").digest())
        assert (await until(host, owing)).aborted["seat"] == 2
        assert "never filled" in (await until(host, empty)).aborted["reason"]
        assert "no move" in (await until(host, idle)).aborted["reason"]
    assert paipu.audit(store).aborted == 3


async def test_time_that_the_server_spent_down_aborts_no_table(store, monkeypatch):
    async with Host(store) as host:
        empty, (playing, _) = (await host.create("doudizhu")).id, await seated(host)
        owing = (await host.create("doudizhu")).id
        await host.add_bot(owing), await host.add_bot(owing)
        await host.sit(owing, "Ann", nonce_hash=sha256(b"never told").digest())
    real, days = time.time_ns, 1
    monkeypatch.setattr(time, "time_ns", lambda: real() + days * 86_400 * 10**9)
    store.groups.clear()
    async with Host(store, limits=QUICK) as host, asyncio.timeout(30):
        while sum(store.groups) < 3:
            await asyncio.sleep(0.01)
        stages = [(await host.view(table)).stage for table in (empty, playing, owing)]
        assert stages == ["waiting", "playing", "revealing"]
        days = 2
        for table in (empty, playing, owing):
            assert (await until(host, table)).aborted


async def test_a_timer_that_ran_out_while_the_server_was_down_starts_again(store, monkeypatch):
    async with Host(store) as host:
        table, tokens = await seated(host, "duel", turn_seconds=60)
        token, before = await on_turn(host, table, tokens)
    real = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() + 3_600 * 10**9)
    async with Host(store, limits=QUICK) as host:
        for viewer in (None, token):
            update = await until(host, table, viewer, lambda now: now.deadline != before.deadline)
            assert update.deadline >= before.deadline + 3_600_000
        assert (update.turn, update.legal) == (before.turn, before.legal)


async def test_a_timeout_names_its_player(host):
    table, _ = await seated(host, "duel", turn_seconds=0.01)
    lines = (await until(host, table)) and (await host.view(table, since=0)).lines
    for name in ("P0", "P1"):
        after = lines[lines.index(f"Time is up: a move is made for {name}") + 1]
        assert after == f"{name} ends the turn"


async def test_a_table_may_wait_longer_for_nonces_than_the_limit(store):
    async with Host(store, limits=Limits(reveal_seconds=10, idle_seconds=100)) as host:
        for asked, given in {None: 10, 1: 10, 50: 50, 3_600: 100}.items():
            table = (await host.create("duel", reveal_seconds=asked)).id
            await host.add_bot(table)
            earliest = time.time_ns() // 10**6
            await host.sit(table, "Ann", nonce_hash=sha256(b"later").digest())
            began = (await host.view(table)).deadline - given * 1000
            assert earliest <= began <= time.time_ns() // 10**6


@pytest.mark.parametrize("nonce", [None, b"told in time"], ids=["a move", "a reveal"])
async def test_a_player_whom_the_store_failed_is_not_taken_to_be_late(store, monkeypatch, nonce):
    async with Host(store) as host:
        table = (await host.create("duel", turn_seconds=60)).id
        hashed = nonce and sha256(nonce).digest()
        tokens = [(await host.sit(table, name, nonce_hash=hashed)).token for name in "AB"]
        token = tokens[0] if nonce else (await on_turn(host, table, tokens))[0]
        real, late = time.time_ns, 59
        monkeypatch.setattr(time, "time_ns", lambda: real() + late * 10**9)

        def answer():
            return host.reveal(table, token, nonce) if nonce else host.act(table, token, "end", 0)

        store.fail = "before"
        with pytest.raises(Refusal, match="cannot reach its store"):
            await answer()
        late, room = 70, await runtime_of(host).room(table)
        await room.do_due_work()
        assert not (await answer()).over
        assert "timeout" not in await marks(host, table)


async def test_nor_is_one_whose_table_could_not_be_loaded(store, monkeypatch):
    async with Host(store) as host:
        table, tokens = await seated(host)
        token, _ = await on_turn(host, table, tokens)
        runtime_of(host).rooms.clear()
        real, late = time.time_ns, 3599
        monkeypatch.setattr(time, "time_ns", lambda: real() + late * 10**9)
        with monkeypatch.context() as outage, pytest.raises(Refusal, match="cannot reach"):
            outage.setattr(store, "load", lambda *_: asyncio.to_thread(open, "no such file"))
            await host.act(table, token, "pass", 0)
        late = 3700
        await (await runtime_of(host).room(table)).do_due_work()
        assert not (await host.act(table, token, "pass", 0)).over
