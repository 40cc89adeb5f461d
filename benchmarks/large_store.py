"""What a large store costs: the bytes of a game, and lookups as it grows.

    python benchmarks/large_store.py size      bytes in SQLite for each game of Dou Dizhu
    python benchmarks/large_store.py lookups   at 50,000 games and at 500,000; audit and archiving
    python benchmarks/large_store.py lobby     a read of it, at 200 tables and at 7,000
    python benchmarks/large_store.py crowd     a person's hint and move, beside 200 tables of bots

The store is a SQLite file in the present folder, unless `--store` names an empty one.
"""

import argparse
import asyncio
import io
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import paipu
from paipu.cli.app import run
from paipu.core.storage.table_notes import (
    Note,
    Occupant,
    Progress,
    Seating,
    TableSettings,
    encode_note,
)
from paipu.log.stores.locations import open_store
from paipu.server import Change, Host

PLAYERS = 500
ARCHIVED = 20_000


async def median_ms(work, rounds=200):
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        await work()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


async def play(host, bot, number):
    """Three accounts with sockets play as the bot would."""
    table, chooser = (await host.create("doudizhu")).id, paipu.bot("doudizhu", bot)
    people = [f"{number % PLAYERS:08}-0000-4000-8000-{seat:012}" for seat in range(3)]
    tokens = [
        (await host.sit(table, f"Player {each[-4:]}", player_id=each)).token for each in people
    ]
    feeds = [await host.subscribe(table, token) for token in tokens]
    game = host._runtime.in_memory(table)
    while not game.table.over:
        [seat] = game.table.to_act
        action = chooser.choose(game.table.view(seat), game.table.legal(seat))
        await host.act(table, tokens[seat], action, game.progress.turns[seat])
    for feed in feeds:
        feed.close()


async def size(store, options):
    for bot in ("rule", "random"):
        path = Path(store).with_name(f"{bot}.db")
        async with Host(path, limits=paipu.server.Limits(backlog=1000)) as host:
            for start in range(0, options.games, 50):
                await asyncio.gather(*[play(host, bot, start + n) for n in range(50)])
        logs = [len(bytes(record)) for record in paipu.read(path)]
        each = path.stat().st_size / len(logs)
        print(f"{bot} play: {each:,.0f} bytes a game, for a log of {statistics.mean(logs):,.0f}")


def finished_game(dice, second):
    """A whole game as one change, which a host then files as it does any other."""
    table, people = paipu.Table.open("doudizhu"), dice.sample(range(PLAYERS), 3)
    for each in people:
        table.sit(f"P{each}", f"u{each}")
    while not table.over:
        [seat] = table.to_act
        table.act(seat, dice.choice(table.legal(seat)))
    occupants = tuple(Occupant(f"P{each}", player_id=f"u{each}") for each in people)
    ended = Progress("over", second * 1000, 0, (0,) * 3, (0,) * 3)
    note = encode_note(Note(ended, Seating(TableSettings(), occupants, 0)))
    return Change(table.id, 0, bytes(table.record()), note, b"", None)


async def lookups(location, options):
    dice, ids, cursors = random.Random(1), [], [None]
    async with Host(store := open_store(location)) as host:
        for count in options.sizes or (50_000, 500_000):
            while len(ids) < count:
                changes = [finished_game(dice, len(ids) + n) for n in range(1000)]
                await store.write(changes)
                ids.extend(change.table for change in changes)
                cursors.append((await host.finished(cursors[-1], 1000))[-1].cursor)
            timed = {
                "100 finished games": lambda: host.finished(dice.choice(cursors[:-1])),
                "no new finished game": lambda: host.finished(cursors[-1]),
                "a page of history": lambda: host.history(f"u{dice.randrange(PLAYERS)}"),
                "a log by id": lambda: host.log(dice.choice(ids)),
                "replay --game": lambda: command("replay", location, "--game", dice.choice(ids)),
            }
            times = [f"{what} {await median_ms(work):.2f} ms" for what, work in timed.items()]
            print(f"{count:,} games: {', '.join(times)}")
    began = time.perf_counter()
    assert paipu.audit(location).games == len(ids)
    print(f"an audit: {time.perf_counter() - began:.0f} s")
    print(f"archiving {ARCHIVED:,}: {await writes_while_archiving(location)}")


async def command(*arguments):
    with redirect_stdout(io.StringIO()):
        assert run(arguments) == 0


async def writes_while_archiving(location):
    """How long that takes, and a server's writes meanwhile, one every 2 ms."""
    store, taken, began = open_store(location), [], time.perf_counter()
    before = time.strftime("--before=%Y-%m-%dT%H:%M:%SZ", time.gmtime(ARCHIVED))
    with tempfile.TemporaryDirectory() as folder:
        archive = ["-m", "paipu", "archive", location, before, "-o", f"{folder}/old.paipu"]
        with subprocess.Popen([sys.executable, *archive], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                asked = time.perf_counter()
                await store.write([Change("other", len(taken), bytes(30), bytes(30), b"", 2**50)])
                taken.append((time.perf_counter() - asked) * 1000)
                await asyncio.sleep(0.002)
    await store.close()
    assert process.returncode == 0
    spent, cuts = time.perf_counter() - began, statistics.quantiles(taken, n=100)
    return f"{spent:.0f} s; writes meanwhile: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"


async def lobby(store, options):
    async with Host(store) as host:
        opened = 0
        for count in options.sizes or (200, 7_000):
            await asyncio.gather(*[host.create("doudizhu") for _ in range(count - opened)])
            opened, by_name = count, await median_ms(lambda: host.tables("ours"))
            print(f"{count:,} tables: {await median_ms(host.tables):.2f} ms, by name {by_name:.2f}")


async def persons_waits(host):
    """The median wait for the hint of a first play, and then for that move."""
    hints, moves = [], []
    for _ in range(15):
        table = (await host.create("doudizhu", {"landlord": "random"})).id
        tokens = [(await host.sit(table, name)).token for name in "ABC"]
        token = tokens[(await host.view(table)).view["turn"]]
        began = time.perf_counter()
        hint = await host.hint(table, token)
        hints.append((hinted := time.perf_counter()) - began)
        await host.act(table, token, hint.action, hint.turn)
        moves.append(time.perf_counter() - hinted)
    hint_ms, move_ms = (statistics.median(each) * 1000 for each in (hints, moves))
    return f"hint {hint_ms:,.0f} ms, move {move_ms:.1f} ms"


async def keep_playing(host, bot):
    while True:
        table = (await host.create("doudizhu")).id
        for _ in range(3):
            await host.add_bot(table, bot)
        with await host.subscribe(table) as feed:
            async for message in feed:
                if message.type == "update" and message.over:
                    break


async def crowd(store, options):
    async with Host(store) as host:
        print(f"alone: {await persons_waits(host)}")
        for bot in ("rule", "search"):
            tables = [asyncio.create_task(keep_playing(host, bot)) for _ in range(200)]
            await asyncio.sleep(3)
            print(f"beside 200 tables of {bot} bots: {await persons_waits(host)}")
            for table in tables:
                table.cancel()


def main(arguments=None):
    tests = {test.__name__: test for test in (size, lookups, lobby, crowd)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("test", choices=tests)
    parser.add_argument("--store", help="a store to fill with test games; not for size")
    parser.add_argument("--sizes", type=int, nargs="+", help="in games, or in tables")
    parser.add_argument("--games", type=int, default=1000, help="for size")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory(dir=".") as folder:
        asyncio.run(tests[options.test](options.store or str(Path(folder, "large.db")), options))


if __name__ == "__main__":
    main()
