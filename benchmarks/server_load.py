"""A load generator for `paipu serve`, which it starts itself, on loopback.

    python benchmarks/server_load.py speed     moves per second of server CPU, beside a bare relay
    python benchmarks/server_load.py latency   p50 and p99 at 100 and 1,000 tables
    python benchmarks/server_load.py memory    per table, and over 10,000 finished games

Every seat is a WebSocket that plays random legal moves. The store is a SQLite file, synced to disk,
in the present folder unless `--store` names another.
"""

import argparse
import asyncio
import gc
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

import httpx
import msgspec
import psutil
from websockets.asyncio.client import connect

from paipu.server.http.listen import allow_more_files

try:
    import uvloop
except ImportError:  # as on Windows
    uvloop = None

NO_RATE_LIMITS = ["requests_per_second=1e6", "tables_per_minute=1e6", "sockets_per_address=100000"]


class Message(msgspec.Struct):
    """As much of a message as a random player needs."""

    type: str
    over: bool = False
    legal: list[str] = []
    turn: int | None = None
    message: str = ""


decode = msgspec.json.Decoder(Message).decode


class Service:
    def __init__(self, process):
        self.url = re.search(r"http://\S+/", process.stdout.readline())[0]
        self.sockets = self.url.replace("http", "ws")
        self._process = psutil.Process(process.pid)

    def cpu(self):
        """Seconds, user and system, of all its threads."""
        return sum(self._process.cpu_times()[:2])

    def memory(self):
        return self._process.memory_info().rss


@contextmanager
def started(*command):
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Service(process)
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def paipu_server(options, *limits):
    with tempfile.TemporaryDirectory(dir=".") as folder:
        store = options.store or str(Path(folder, "load.db"))
        flags = [f"--limit={limit}" for limit in (*NO_RATE_LIMITS, *limits)]
        with started("-m", "paipu", "serve", "--port=0", f"--store={store}", *flags) as service:
            yield service


async def ask(http, path, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    reply = await http.request("GET" if body is None else "POST", path, json=body, headers=headers)
    return reply.raise_for_status().json()


def client_of(service):
    # A busy server may close an idle connection just as it is used again, so none is kept.
    once = httpx.Limits(max_keepalive_connections=0)
    return httpx.AsyncClient(
        base_url=f"{service.url}api", timeout=120, trust_env=False, limits=once
    )


async def few_at_a_time(work, count, width=8):
    gate = asyncio.Semaphore(width)

    async def gated(number):
        async with gate:
            return await work(number)

    return await asyncio.gather(*map(gated, range(count)))


async def open_tables(service, game, count, bots=False):
    """Each table's id, and its tokens."""
    async with client_of(service) as http:
        seats = {each["name"]: each["seats"] for each in (await ask(http, "/games"))["games"]}[game]

        async def open_one(_):
            table = (await ask(http, "/tables", {"game": game}))["id"]
            who = {"bot": "random"} if bots else {"name": "player"}
            seated = [await ask(http, f"/tables/{table}/seats", who) for _ in range(seats)]
            return table, [each.get("token") for each in seated]

        return await few_at_a_time(open_one, count)


async def open_socket(stack, url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    options = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": 120}
    return await stack.enter_async_context(connect(url, additional_headers=headers, **options))


async def connect_seats(stack, service, tables):
    async def connect_table(number):
        table, tokens = tables[number]
        url = f"{service.sockets}api/tables/{table}/ws"
        return [await open_socket(stack, url, token) for token in tokens]

    return await few_at_a_time(connect_table, len(tables))


class Play:
    """Plays at one table, and notes how long each move took to come back to its player."""

    def __init__(self, think=0.0):
        self.waits, self.sizes, self._think = [], [], think

    async def table(self, sockets):
        await asyncio.gather(*map(self._seat, sockets))

    async def _seat(self, socket):
        answered, sent = -1, None
        while True:
            data = await socket.recv(decode=False)
            message = decode(data)
            assert message.type != "error", message.message
            if message.type != "update":
                continue
            if self.waits:
                self.sizes.append(len(data))
            if sent is not None and message.turn > answered:
                self.waits.append(time.perf_counter() - sent)
                sent = None
            if message.over:
                return
            if message.legal and message.turn > answered:
                if self._think:
                    await asyncio.sleep(random.uniform(0, 2 * self._think))
                move = {"type": "act", "action": random.choice(message.legal), "turn": message.turn}
                answered, sent = message.turn, time.perf_counter()
                await socket.send(msgspec.json.encode(move), text=True)


async def relay_table(sockets, moves):
    move = b'{"type":"act","action":"33344","turn":10}'

    async def seat(number):
        for turn in range(moves):
            if turn % len(sockets) == number:
                await sockets[number].send(move, text=True)
            await sockets[number].recv(decode=False)

    await asyncio.gather(*map(seat, range(len(sockets))))


async def speed_round(ours, relay, options, name):
    """Whole games at every table, then as many relayed messages of the same mean size."""
    plays, before = [Play() for _ in range(options.tables)], ours.cpu()
    async with AsyncExitStack() as stack:
        tables = await connect_seats(stack, ours, await open_tables(ours, options.game, len(plays)))
        start = ours.cpu()
        await asyncio.gather(*map(Play.table, plays, tables))
        playing = ours.cpu() - start
    await asyncio.sleep(0.2)
    total_cpu = ours.cpu() - before
    size = round(statistics.mean(size for play in plays for size in play.sizes))
    moves = [len(play.waits) for play in plays]
    async with AsyncExitStack() as stack:
        urls = [f"{relay.sockets}{name}-{number}?size={size}" for number in range(len(plays))]
        peers = [[await open_socket(stack, url) for _ in tables[0]] for url in urls]
        start = relay.cpu()
        await asyncio.gather(*map(relay_table, peers, moves))
        return sum(moves), size, playing, total_cpu, relay.cpu() - start


async def speed(options):
    with paipu_server(options) as ours, started(Path(__file__).with_name("relay.py")) as relay:
        rounds = [await speed_round(ours, relay, options, n) for n in range(options.rounds + 1)][1:]
    moves, sizes, playing, total_cpu, relayed = map(sum, zip(*rounds, strict=True))
    print(
        f"{moves:,} moves at {options.tables} tables, in updates of {sizes // len(rounds):,} bytes"
    )
    print(f"paipu: {moves / playing:,.0f} moves per second of server CPU")
    print(f"       {moves / total_cpu:,.0f} counting the opening of tables and sockets too")
    print(f"relay: {moves / relayed:,.0f}")
    print(f"ratio: {relayed / playing:.2f}")


async def latency(options):
    for count in options.sizes:
        with paipu_server(options) as ours:
            async with AsyncExitStack() as stack:
                tables = await connect_seats(
                    stack, ours, await open_tables(ours, options.game, count)
                )
                plays = [Play(options.think) for _ in tables]
                games = [asyncio.create_task(each) for each in map(Play.table, plays, tables)]
                gc.disable()  # or the generator's own pauses would count as the server's
                ended, going = await asyncio.wait(games, timeout=options.seconds)
                gc.enable()
                for game in going:
                    game.cancel()
                for game in ended:
                    game.result()
        waits = [wait * 1000 for play in plays for wait in play.waits]
        percentiles = statistics.quantiles(waits, n=100)
        p50, p99 = percentiles[49], percentiles[98]
        print(f"{count:,} tables, {len(waits):,} moves: p50 {p50:.1f} ms, p99 {p99:.1f} ms")


async def memory(options):
    for count in options.sizes:
        with paipu_server(options, "memory_seconds=3600") as ours:
            await play_part(ours, await open_tables(ours, options.game, 20))
            before = ours.memory()
            await play_part(ours, await open_tables(ours, options.game, count))
            each = (ours.memory() - before) / count / 1000
            print(f"{count:,} tables in mid-game, with no sockets: {each:.0f} KB each")
    with paipu_server(options) as ours:
        for tenth in range(1, 11):
            await open_tables(ours, options.game, options.games // 10, bots=True)
            async with client_of(ours) as http:
                while (await ask(http, "/tables"))["tables"]:
                    await asyncio.sleep(0.2)
            print(f"after {tenth * options.games // 10:,} games: {ours.memory() / 1e6:.1f} MB")


async def play_part(service, tables, moves=30):
    async def play(number):
        async with AsyncExitStack() as stack:
            [sockets], game = await connect_seats(stack, service, [tables[number]]), Play()
            playing = asyncio.create_task(game.table(sockets))
            while len(game.waits) < moves and not playing.done():
                await asyncio.sleep(0.002)
            playing.cancel()

    await few_at_a_time(play, len(tables))


def main(arguments=None):
    tests = {"speed": speed, "latency": latency, "memory": memory}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("test", choices=tests)
    parser.add_argument("--game", default="doudizhu")
    parser.add_argument("--store", help="a store to fill with test games")
    parser.add_argument("--tables", type=int, default=50, help="for speed")
    parser.add_argument("--rounds", type=int, default=8, help="for speed, after one to warm up")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 1000], help="in tables")
    parser.add_argument("--think", type=float, default=1, help="mean seconds before each move")
    parser.add_argument("--seconds", type=float, default=20, help="for latency")
    parser.add_argument("--games", type=int, default=10_000, help="for memory")
    options = parser.parse_args(arguments)
    allow_more_files()
    with asyncio.Runner(loop_factory=uvloop and uvloop.new_event_loop) as runner:
        runner.run(tests[options.test](options))


if __name__ == "__main__":
    main()
