"""The host's own methods: its life, its arguments, subscriptions and rematches."""

import asyncio
import subprocess
import sys

import pytest

from paipu.server import Host, Limits, Refusal
from tests.server.host.unreliable import holding
from tests.server.hosting import (
    on_turn,
    seated,
    until,
)

pytestmark = pytest.mark.anyio


async def test_a_timer_cannot_outlast_the_wait_for_an_idle_table(host):
    with pytest.raises(Refusal, match="turn_seconds is at most 3,600"):
        await host.create("duel", turn_seconds=3601)


async def test_no_seat_is_kept_for_one_who_leaves_as_a_rematch_is_opened(store):
    async with Host(store) as host:
        table, tokens = await seated(host, "duel")
        await host.abort(table, "again")
        rematch = await holding(store, host.rematch(table, tokens[0]))
        leaving = asyncio.create_task(host.leave(table, tokens[1]))
        await asyncio.sleep(0.01)
        store.gate.set()
        following, _ = await asyncio.gather(rematch, leaving)
        assert (await host.view(following.id)).players[1] is None


async def test_a_closed_host_refuses_until_it_is_started_again(store):
    async with Host(store) as host:
        table = (await host.create("doudizhu")).id
    with pytest.raises(Refusal, match="stopping"):
        await host.view(table)
    async with host:
        for _ in range(3):
            await host.add_bot(table, "random")
        assert (await until(host, table)).scores


async def test_a_slow_reader_is_dropped_and_the_table_plays_on(store):
    async with Host(store, limits=Limits(backlog=1)) as host:
        table = (await host.create("mahjong")).id
        unread = await host.subscribe(table)
        for _ in range(4):
            await host.add_bot(table, "random")
        while not (await host.view(table)).over:
            await asyncio.sleep(0.02)
        with pytest.raises(Refusal, match="left unread"):
            await anext(unread)


def test_a_host_needs_no_web_framework():
    check = (
        "import sys, paipu.server; sys.exit('starlette' in sys.modules or 'psycopg' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)


async def test_a_move_with_a_bad_since_is_refused_before_it_is_made(tmp_path):
    async with Host(tmp_path / "games.db") as host:
        table, tokens = await seated(host)
        token, update = await on_turn(host, table, tokens)
        with pytest.raises(Refusal, match="since"):
            await host.act(table, token, update.legal[0], update.turn, since=-1)
        assert (await host.view(table, token)).turn == update.turn


async def test_the_round_wind_moves_on_once_every_seat_has_dealt_a_whole_hand(tmp_path):
    async with Host(tmp_path / "games.db") as host:
        table, [token] = await seated(host, "mahjong", 1, {"seats": 2, "dealer": 1})
        hands = []
        for aborted in (False, True, False, True):
            view = (await host.view(table)).view
            hands.append(f"{view['round_wind']}{view['dealer']}")
            if aborted:
                await host.abort(table, "again")
            while not (now := await until(host, table, token, lambda u: u.legal or u.over)).over:
                await host.act(table, token, now.legal[0], now.turn)
            table = (await host.rematch(table, token)).id
        assert hands == ["E1", "E0", "E0", "S1"]
