"""Writes a store that uses all of schema 2, with its archive, seal and signed receipts.

`python -m tests.server.golden_products replays/v2` fills `sqlite/` and `postgres/` there, which
must not exist. They hold random seeds and real times, so a released one is never written again.
"""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import chdir
from hashlib import sha256
from pathlib import Path

import msgspec

import paipu
from paipu.auditor.proofs.keys import PrivateKey
from paipu.server import Host
from tests.cli.running import paipu_command
from tests.server.golden_store import KEPT, play
from tests.server.hosting import bots_play, on_turn, seated, until
from tests.server.serving import Postgres
from tests.support import ROOT

KEY = ROOT / "replays" / "v1" / "proofs" / "golden.key"
ACCOUNTS = ("id-甲", "id-乙", "id-丙")
_KEPT = (*KEPT, "version", "legal", "standings", "first", "previous")
_BY_LOT = {"landlord": "random"}


async def told(host, tokens, after):
    """What a host must go on telling: of tables by their tokens, and of games past a cursor."""
    tables = {}
    for table, token in tokens.items():
        update = msgspec.to_builtins(await host.view(table, token), enc_hook=str)
        for player in filter(None, update["players"]):
            del player["connected"]
        tables[table] = {key: update[key] for key in _KEPT} | {"said": await said(host, table)}
    finished = await host.finished(after)
    answers = {
        "tables": tables,
        "lobby": await host.tables(),
        "finished": [[each.record.id, each.record.meta, each.cursor] for each in finished],
        "history": [await host.history(each) for each in ACCOUNTS],
        "tables_of": [await host.tables_of(each) for each in ACCOUNTS],
    }
    return json.loads(paipu.to_json(answers))


async def said(host, table):
    with await host.subscribe(table) as feed:
        feed.close()
        _, *chat = [message async for message in feed]
    return [[line.kind, line.name, line.at, line.text * (line.kind == "say")] for line in chat]


async def series(host):
    """Its first game is over and its second is in play, between accounts."""
    table = (await host.create("doudizhu", _BY_LOT, meta={"注": 10}, name="赛", series=2)).id
    tokens = []
    for account in ACCOUNTS:
        name, promise = account[-1], sha256(account.encode()).digest()
        private = account == ACCOUNTS[0]
        seat = await host.sit(table, name, nonce_hash=promise, player_id=account, private=private)
        tokens.append(seat.token)
    promised = (await host.view(table, tokens[0])).receipt
    for account, token in zip(ACCOUNTS, tokens, strict=True):
        await host.reveal(table, token, account)
    tokens[1] = (await host.resume(table, ACCOUNTS[1])).token
    await host.chat(table, tokens[0], "你好")
    await host.mute(table, ACCOUNTS[2])
    await play(host, table, tokens)
    receipts = [promised, (await host.view(table, tokens[0])).receipt]
    for token in tokens:
        second = (await host.rematch(table, token)).id
    await play(host, second, tokens, 2)
    mover, _ = await on_turn(host, second, tokens)
    waiting = next(token for token in tokens if token != mover)
    for on in (True, False):
        await host.autoplay(second, waiting, on)
    kept = {"seat": 0, "nonce": ACCOUNTS[0].encode().hex(), "receipts": receipts}
    return {table: tokens[0], second: tokens[1]}, [second, tokens], kept


async def waiting_table(host):
    """It has lost a bot, a player who was removed, and one who was forgotten."""
    settings = {"hints": False, "chat": False, "spectators": False, "bots": "seated"}
    settings |= {"default_bot": "random", "stand_ins": True, "reveal_seconds": 600}
    table = (await host.create("riichi", {"length": "hand"}, bot_seconds=1, **settings)).id
    token = (await host.sit(table, "客")).token
    await host.add_bot(table, token=token, seat=3)
    await host.skip(table, token, 3)
    for account in ("id-removed", "id-forgotten"):
        seat = await host.sit(table, account[3:], player_id=account)
    await host.remove(table, "id-removed")
    await host.leave(table, seat.token)
    await host.forget("id-forgotten")
    return {table: token}


async def other_games(host):
    """A riichi match in play, and a duel whose players have yet to answer the mulligan."""
    riichi, tokens = await seated(host, "riichi")
    await play(host, riichi, tokens, 3)
    for _ in range(2):  # so that a player goes away, and comes back
        with await host.subscribe(riichi, tokens[0]):
            await until(host, riichi, wanted=lambda update: update.players[0].connected)
        await until(host, riichi, wanted=lambda update: not update.players[0].connected)
    duel = (await host.create("duel", {"pool": "classic", "coin": True, "mulligan": True})).id
    for hero in ("priest", "hunter"):
        seat = await host.sit(duel, hero, options={"hero": hero})
    return {riichi: tokens[0], duel: seat.token}


async def fill(store):
    async with Host(store, signer=PrivateKey(KEY).sign_receipt) as host:
        await bots_play(host, rules=_BY_LOT, meta={"注": 1})
        [archived] = await host.finished()
        await asyncio.to_thread(command, "archive", store, "--before", 2999, "-o", "archive.paipu")
        tokens, live, receipts = await series(host)
        tokens |= await other_games(host) | await waiting_table(host)
    async with Host(store, signer=PrivateKey(KEY).sign_receipt, timers=False) as host:
        answers = await told(host, tokens, archived.cursor)
    kept = {"tokens": tokens, "after": archived.cursor, "live": live, "told": answers}
    for name, value in {"store.json": kept, "receipts.json": receipts}.items():
        Path(name).write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")


def command(*arguments):
    outcome = paipu_command(*arguments)
    assert outcome.status == 0, outcome


def dump(url):
    """Plain SQL that needs no `psql`, and has none of the settings that differ by version."""
    options = ["--no-owner", "--no-privileges", "--inserts"]
    text = subprocess.check_output(["pg_dump", *options, url], encoding="utf-8")
    return re.sub(r"(?m)^(?:(?:--|\\|SET |SELECT pg_catalog\.set_config).*)?\n", "", text)


def write(folder, store):
    folder.mkdir()
    with chdir(folder):
        asyncio.run(fill(store))
        command("seal", store, "--key", KEY, "--seal", "store.seal")


if __name__ == "__main__":
    write(Path(sys.argv[1], "sqlite"), "store.db")
    cluster = Postgres()
    try:
        write(Path(sys.argv[1], "postgres"), url := cluster.database())
        Path(sys.argv[1], "postgres", "store.sql").write_text(dump(url), encoding="utf-8")
    finally:
        cluster.remove()
