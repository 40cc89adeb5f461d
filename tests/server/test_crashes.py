"""Servers, databases and a ledger killed under load. `PAIPU_KILLS=50` makes it a long run."""

import asyncio
import os
import random
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import pytest

import paipu
from paipu.core.loading.registry import game_names
from tests.server.serving import PATIENCE, UNRATIONED, Client, Server, accepted, eventually, on_turn
from tests.support import ROOT

KILLS = int(os.environ.get("PAIPU_KILLS", "2"))
LIMITS = {**UNRATIONED, "lease_seconds": 0.3}


class Load:
    """Players at several tables at once, who send each request until it is answered."""

    def __init__(self, servers):
        self.servers = servers
        self.acknowledged = {}  # by table and seat, each action in order
        self.moves = self.resent = 0
        self.stopping = False

    async def run(self):
        async with httpx.AsyncClient(timeout=30, trust_env=False) as self._http:
            await asyncio.gather(*map(self._play, game_names() * 3))

    async def _ask(self, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while True:
            url = f"{random.choice(self.servers).url}/api/tables{path}"
            try:
                method = "GET" if body is None else "POST"
                reply = await self._http.request(method, url, json=body, headers=headers)
                if reply.status_code != 503:
                    return reply
            except httpx.TransportError:
                pass
            self.resent += path.endswith("actions")
            await asyncio.sleep(0.05)

    async def _play(self, game):
        while not self.stopping:
            table = accepted(await self._ask("", {"game": game}))["id"]
            seats = f"/{table}/seats"
            seated = accepted(await self._ask(seats, {"name": "player"}))
            while (await self._ask(seats, {"bot": "random"})).status_code == 200:
                pass
            await self._play_seat(table, **seated)

    async def _play_seat(self, table, seat, token):
        update = accepted(await self._ask(f"/{table}", None, token))
        if seat:  # an answer was lost, and with it the token of the seat before
            accepted(await self._ask(f"/{table}/leave", {}, token))
            return
        made = self.acknowledged[table] = []
        while not update["over"]:
            if update["legal"]:
                assert update["turn"] == len(made)
                move = {"action": random.choice(update["legal"]), "turn": len(made)}
                update = accepted(await self._ask(f"/{table}/actions", move, token))
                made.append(move["action"])
                self.moves += 1
            elif self.stopping:
                update = accepted(await self._ask(f"/{table}/leave", {}, token))
            else:
                await asyncio.sleep(0.005)
                update = accepted(await self._ask(f"/{table}", None, token))

    def await_moves(self):
        """Returns at a random moment, once play is going on."""
        enough = self.moves + random.randrange(20, 60)
        eventually(lambda: self.moves >= enough or self.stopping)


@contextmanager
def loaded(*servers):
    load, failures = Load(servers), []

    def run():
        try:
            asyncio.run(load.run())
        except Exception as error:
            failures.append(error)
            load.stopping = True

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield load
        load.await_moves()
    finally:
        load.stopping = True
    thread.join(60)
    assert not failures
    assert not thread.is_alive()
    records = {record.id: record for record in paipu.read(servers[0].store, live=True)}
    for table, made in load.acknowledged.items():
        assert [str(action) for seat, action in records[table].actions if seat == 0] == made
    report = paipu.audit(servers[0].store, live=True)
    # Only a table whose opening was never acknowledged is left unfinished.
    assert [(each.code, records[each.game].players) for each in report.findings] == [
        ("unfinished", ())
    ] * len(report.findings)
    print(f"{load.moves} moves acknowledged, {load.resent} sent again, {report.games} games")


class Ledger:
    """The example, in a process of its own."""

    def __init__(self, store, path):
        self.command = [sys.executable, ROOT / "examples/ledger.py", store, path]
        self.path = path
        self.start()

    def await_entries(self):
        eventually(lambda: len(self.entries()) > self._at_start)

    def start(self):
        self._at_start = len(self.entries())
        self.process = subprocess.Popen([*self.command, "--follow"])

    def kill(self):
        assert self.process.poll() is None
        self.process.kill()
        self.process.wait()

    def entries(self):
        with closing(sqlite3.connect(self.path)) as ledger, suppress(sqlite3.OperationalError):
            return ledger.execute("SELECT game, coins FROM entries").fetchall()
        return []


def test_kill_9_loses_no_acknowledged_move_and_every_game_is_settled_once(location, tmp_path):
    with ExitStack() as stack:
        count = 2 if location.startswith("postgres") else 1
        servers = [stack.enter_context(Server(location, **LIMITS)) for _ in range(count)]
        ledger, victims = Ledger(location, tmp_path / "ledger.db"), Counter()
        stack.callback(ledger.kill)
        with loaded(*servers) as load:
            for kill in range(KILLS + 1):
                load.await_moves()
                victim = ledger if kill % 3 == 1 else random.choice(servers)
                if victim is ledger:
                    ledger.await_entries()
                victim.kill()
                victim.start()
                victims[type(victim).__name__] += 1
        subprocess.run(ledger.command, check=True, timeout=PATIENCE, stdout=subprocess.DEVNULL)
        entries = ledger.entries()
    games = [record for record in paipu.read(location, live=True) if record.over]
    owed = [(game.id, score) for game in games for score in game.scores or [0] * len(game.players)]
    assert sorted(entries) == sorted(owed)
    print(f"{len(games)} games settled once; killed: {dict(victims)}")


@pytest.fixture(scope="module")
def pair(postgres):
    """Two servers on one database."""
    with ExitStack() as stack:
        url = postgres.database()
        yield [stack.enter_context(Server(url, **LIMITS)) for _ in range(2)]


def test_postgres_crashing_under_two_servers_loses_no_move(postgres, pair):
    with loaded(*pair) as load:
        for _ in range(KILLS):
            load.await_moves()
            postgres.crash()
            try:
                assert pair[0].http.get("/healthz").status_code == 503
            finally:
                postgres.start()


def test_a_socket_hears_of_moves_and_chat_made_through_another_server(postgres, pair):
    here, there = pair
    people = here.table(rules={"landlord": "random"})
    mover, update = on_turn(people)
    with people[mover.seat - 1].on(there).connect() as socket:
        socket.drain()
        assert mover.view()["players"][mover.seat - 1]["connected"]
        accepted(mover.post("/chat", text="over here"))
        socket.until(text="over here")
        postgres.crash()
        postgres.start()
        move = {"action": update["legal"][0], "turn": 0}
        eventually(lambda: mover.post("/actions", **move).status_code == 200)
        while not any(event["type"] == "played" for event in socket.receive().get("events", ())):
            pass


def test_another_server_takes_over_the_timers_and_bots_of_one_that_died(pair):
    here, there = pair
    [person] = here.table(
        people=1, turn_seconds=0.2, bot_seconds=0.05, rules={"landlord": "random"}
    )
    here.kill()
    killed = time.time() * 1000
    try:
        eventually(lambda: Client(there, person.table).view()["over"])
        events = person.on(there).view(since=0)["events"]
        later = {
            event["by"] for event in events if event["type"] == "marked" and event["at"] > killed
        }
        assert later >= {"bot", "timeout"}
    finally:
        here.start()
