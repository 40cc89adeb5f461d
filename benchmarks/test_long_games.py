"""A move and its receipts late in a long game, beside the same early in it.

The game does next to nothing, so that whatever grows with the log is plain to see.
"""

import asyncio

import pytest

from paipu import Table
from paipu.core.loading import registry
from paipu.server import Host
from tests.marathon import Go, Marathon
from tests.server.hosting import queued, seated

TURNS = 10  # in a round; each is a move by both seats, and four events
ROUNDS = 8

pytestmark = pytest.mark.parametrize("events", [50, 10_000])


@pytest.fixture(autouse=True)
def marathon():
    with registry.installed(Marathon()):
        yield


def test_long_game_at_a_table(benchmark, tmp_path, events):
    benchmark.group = "a move and its receipts, with a log file"
    tables = []

    def play(table, turns=TURNS):
        for seat in (0, 1) * turns:
            table.act(seat, Go(1))
            table.receipt(0), table.receipt(1)

    def begin():
        log = tmp_path / str(len(tables))
        tables.append(Table("marathon", log=log, sync=False, clock=lambda: 1e9))
        play(tables[-1], events // 4)
        return tables[-1:], {}

    benchmark.pedantic(play, setup=begin, rounds=ROUNDS)
    for table in tables:
        table.close()


def test_long_game_through_a_host(benchmark, tmp_path, events):
    benchmark.group = "a move, its reply and three updates, stored in SQLite"
    host = Host(tmp_path / "games.db")

    async def play(table, tokens, feeds, turns):
        for turn in turns:
            for token in tokens:
                await host.act(table, token, "go 1", turn)
            for feed in feeds:
                queued(feed)

    async def begin():
        table, tokens = await seated(host, "marathon")
        feeds = [await host.subscribe(table, token) for token in (*tokens, None)]
        await play(table, tokens, feeds, range(events // 4))
        return [play(table, tokens, feeds, range(events // 4, events // 4 + TURNS))], {}

    with asyncio.Runner() as runner:
        benchmark.pedantic(runner.run, setup=lambda: runner.run(begin()), rounds=ROUNDS)
        runner.run(host.close())
