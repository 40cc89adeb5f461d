"""Bots and hints at a live table."""

import asyncio
import os
import time

import pytest

import paipu
from paipu.core.bots import RandomBot
from paipu.core.loading import registry
from paipu.server import Host, Limits, Refusal
from paipu.server.host.bot_workers import Priority
from paipu.server.host.host import runtime_of
from tests.server.hosting import (
    LANDLORD_BY_LOT,
    QUICK,
    bots_play,
    on_turn,
    seated,
    until,
)

pytestmark = pytest.mark.anyio


async def test_a_hint_is_worked_out_once_and_only_so_many_at_a_time(store, monkeypatch):
    asked, ready = [], asyncio.Event()

    async def ask(bots, stored, seat, name, legal):
        asked.append(stored.id)
        await ready.wait()
        return legal[-1] if len(asked) == 1 else "nonsense"

    monkeypatch.setattr("paipu.server.host.bots.Bots._ask", ask)
    async with Host(store, limits=Limits(hints=1)) as host:
        tables = [await seated(host) for _ in range(2)]
        one, other = [(table, (await on_turn(host, table, all))[0]) for table, all in tables]
        hints = asyncio.gather(*[host.hint(*one) for _ in range(20)])
        while not asked:
            await asyncio.sleep(0.001)
        with pytest.raises(Refusal, match="limit of 1 hints"):
            await host.hint(*other)
        ready.set()
        assert {hint.action for hint in await hints} == {"bid 3"}
        assert asked == [one[0]]
        with pytest.raises(Refusal, match="no hint could be found"):
            await host.hint(*other)


class Witness(RandomBot):
    """Keeps what it is shown."""

    last = None

    def __init__(self, seed):
        super().__init__(seed)
        self.seen = []

    def observe(self, event):
        self.seen.append(event)

    def choose(self, view, legal):
        Witness.last = self
        return legal[-1]


class Elsewhere(Witness):
    slow = True

    def choose(self, view, legal):
        assert self.seen
        return legal[os.getpid() != int(os.environ["PAIPU_TEST_SERVER"])]


class Hung(RandomBot):
    slow = True

    def choose(self, view, legal):
        time.sleep(600)


class Broken(RandomBot):
    def choose(self, view, legal):
        raise ValueError(view)


class Odd(type(paipu.game("doudizhu"))):
    def bots(self):
        return {
            **super().bots(),
            "witness": Witness,
            "elsewhere": Elsewhere,
            "broken": Broken,
            "hung": Hung,
        }


@pytest.fixture
def odd_bots(monkeypatch):
    monkeypatch.setenv("PAIPU_TEST_SERVER", str(os.getpid()))
    with registry.installed(Odd()):
        yield


async def test_a_bot_with_a_memory_is_shown_its_seats_events_also_after_a_restart(store, odd_bots):
    async with Host(store, limits=QUICK) as host:
        table, tokens = await seated(host, people=2, bot="witness", rules=LANDLORD_BY_LOT)
    async with Host(store, limits=QUICK) as host:
        for _ in range(5):
            for token in tokens:
                update = await until(host, table, token, lambda u: u.view["turn"] != 2)
                if update.legal:
                    await host.act(table, token, update.legal[0], update.turn)
        await host.abort(table, "seen enough")
        entitled = paipu.Table.resume(await host.log(table)).events_for(2)
    assert len(Witness.last.seen) > 10
    assert tuple(Witness.last.seen) == entitled[: len(Witness.last.seen)]


async def test_a_slow_bot_thinks_in_another_process(host, odd_bots):
    table, _ = await seated(host, people=0, bot="elsewhere", rules=LANDLORD_BY_LOT)
    await until(host, table)
    steps = next(paipu.read(await host.log(table))).steps()
    assert all(action == legal[len(legal) > 1] for _, _, legal, action in steps)


async def test_a_bot_that_fails_gets_the_default_move_and_shows_no_cards(host, odd_bots, caplog):
    table = await bots_play(host, bot="broken", rules=LANDLORD_BY_LOT)
    assert (await host.view(table)).scores
    assert "bot broken failed" in caplog.text
    assert "hand" not in caplog.text


async def test_while_people_play_tables_of_bots_get_few_places_in_a_commit(store):
    async with Host(store) as host:
        await seated(host)
        tables = await asyncio.gather(*[seated(host, people=0) for _ in range(30)])
        store.groups.clear()
        await until(host, tables[0][0], wanted=lambda update: len(store.groups) > 12)
        assert 1 < max(store.groups[2:12]) <= 8


async def test_a_bot_that_hangs_does_not_keep_its_worker(store, odd_bots, caplog):
    async with Host(store, limits=Limits(thinking_seconds=0.01)) as host, asyncio.timeout(30):
        table, tokens = await seated(host, people=2, bot="hung", rules=LANDLORD_BY_LOT)
        while "bot hung failed" not in caplog.text:
            for token in tokens:
                if (update := await host.view(table, token)).legal:
                    await host.act(table, token, update.legal[0], update.turn)
        await host.abort(table, "seen enough")
        while runtime_of(host).services.bots._workers._busy:
            await asyncio.sleep(0.05)


async def test_a_hint_goes_first_even_during_autoplay(host, odd_bots, monkeypatch):
    async def run(workers, priority, *arguments):
        asked.append(priority)
        return arguments[-1][0]

    monkeypatch.setattr("paipu.server.host.bots.best_bot", lambda game: "elsewhere")
    monkeypatch.setattr("paipu.server.host.bots.BotWorkers.run", run)
    (table, tokens), asked = await seated(host, bot_seconds=60), []
    token, _ = await on_turn(host, table, tokens)
    await host.autoplay(table, token)
    await host.hint(table, token)
    assert asked == [Priority.HINT]
