"""The host: commits, failures of the store, timers, bots and memory."""

import asyncio
import os
import subprocess
import sys
import time
from hashlib import sha256

import msgspec
import pytest

import paipu
from paipu.core.bots import RandomBot
from paipu.core.model import registry
from paipu.server import Change, Host, Limits, Refusal, SQLiteStore
from paipu.server.host.host import runtime_of
from tests.server.hosting import bots_play, on_turn, queued, seated, until

pytestmark = pytest.mark.anyio

LANDLORD_BY_LOT = {"landlord": "random"}
QUICK = Limits(lease_seconds=0.06)


class Unreliable(SQLiteStore):
    """Fails before or after writing when told to, and holds writes back while `gate` is shut."""

    def __init__(self, path):
        super().__init__(path)
        self.fail = None
        self.groups = []
        self.gate = asyncio.Event()
        self.gate.set()

    async def write(self, changes):
        self.groups.append(len(changes))
        await self.gate.wait()
        fail, self.fail = self.fail, None
        won = None if fail == "before" else await super().write(changes)
        if fail:
            raise OSError("the disk is full")
        return won


@pytest.fixture
def store(tmp_path):
    return Unreliable(tmp_path / "games.db")


async def holding(store, move):
    """Starts a move, and returns its task once its write is being held back."""
    store.gate.clear()
    writes, task = len(store.groups), asyncio.ensure_future(move)
    while len(store.groups) == writes:
        await asyncio.sleep(0.001)
    return task


async def marks(host, table):
    events = (await host.view(table, since=0)).events
    return [event["by"] for event in events if event["type"] == "marked"]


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


async def test_a_caller_who_is_cancelled_does_not_lose_the_move(store):
    async with Host(store) as host:
        table, tokens = await seated(host)
        token, _ = await on_turn(host, table, tokens)
        (await holding(store, host.act(table, token, "pass", 0))).cancel()
        store.gate.set()
        await until(host, table, token, lambda update: update.turn == 1)


async def test_of_two_hosts_that_move_at_once_one_loses_cleanly(location):
    async with Host(location) as one, Host(location) as other:
        table, tokens = await seated(one, rules=LANDLORD_BY_LOT)
        token, update = await on_turn(other, table, tokens)
        moves = [host.act(table, token, update.legal[n], 0) for n, host in enumerate((one, other))]
        outcomes = await asyncio.gather(*moves, return_exceptions=True)
        assert sorted(getattr(each, "code", "ok") for each in outcomes) == ["ok", "stale_turn"]
        assert await one.view(table, token) == await other.view(table, token)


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


async def test_a_closed_host_refuses_until_it_is_started_again(store):
    async with Host(store) as host:
        table = (await host.create("doudizhu")).id
    with pytest.raises(Refusal, match="stopping"):
        await host.view(table)
    async with host:
        for _ in range(3):
            await host.add_bot(table, "random")
        assert (await until(host, table)).scores


async def test_a_table_that_a_newer_paipu_wrote_to_is_refused_by_name(store, caplog):
    async with Host(store) as host:
        table = (await host.create("doudizhu")).id
        await store.write([Change(table, 1, b"", msgspec.msgpack.encode([2, "new"]), b"", 2**60)])
        with pytest.raises(Refusal, match="cannot load that table"):
            await host.view(table)
    async with host:
        with pytest.raises(Refusal, match="cannot load that table"):
            await host.view(table)
    assert caplog.text.count("notes have version 2") == 2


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


class Broken(RandomBot):
    def choose(self, view, legal):
        raise ValueError(view)


class Odd(type(paipu.game("doudizhu"))):
    def bots(self):
        return {**super().bots(), "witness": Witness, "elsewhere": Elsewhere, "broken": Broken}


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


async def test_a_failing_callback_stops_nothing_and_a_signer_signs_each_receipt(store, caplog):
    async with Host(store, on_update=lambda *_: 1 / 0, signer=lambda r: r.digest[::-1]) as host:
        receipt = (await host.view(await bots_play(host))).receipt
    assert receipt["signature"] == receipt["digest"][::-1]
    assert "a callback failed" in caplog.text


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
