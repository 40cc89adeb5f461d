"""Writes the golden store into a folder: `python -m tests.server.golden_store replays/v1`.

It holds random seeds and real times, so each run gives another. A released one is never replaced.
"""

import asyncio
import json
import sys
from hashlib import sha256
from pathlib import Path

import msgspec

from paipu.server import Host
from tests.server.hosting import bots_play, on_turn, seated

NAMES = ("甲", "乙", "丙")
KEPT = ("stage", "players", "settings", "round", "rematch", "scores", "aborted", "turn", "receipt")


async def told(host, table, token=None):
    """What a store must go on giving back: the parts of an update and the chat that it keeps."""
    with await host.subscribe(table, token) as feed:
        feed.close()
        update, *chat = [msgspec.to_builtins(message) async for message in feed]
    for player in update["players"]:
        del player["connected"]
    said = [[line["kind"], line["seat"], line["name"], line["at"]] for line in chat]
    return json.loads(json.dumps({**{key: update[key] for key in KEPT}, "chat": said}))


async def play(host, table, tokens, moves=None):
    made = 0
    while made != moves and not (await host.view(table)).over:
        token, update = await on_turn(host, table, tokens)
        await host.act(table, token, update.legal[-1], update.turn)
        made += 1


async def write(folder):
    """A game between people, its rematch in mid-play, bots at mahjong, and an aborted game."""
    async with Host(folder / "store.db") as host:
        first = (await host.create("doudizhu", name="金桌", on_quit="bot")).id
        tokens = []
        for name in NAMES:
            nonce_hash = sha256(name.encode()).digest()
            seat = await host.sit(first, name, nonce_hash=nonce_hash, player_id=f"id-{name}")
            tokens.append(seat.token)
        for name, token in zip(NAMES, tokens, strict=True):
            await host.reveal(first, token, name)
        await play(host, first, tokens)
        for token in tokens:
            live = (await host.rematch(first, token)).id
        await host.chat(live, tokens[1], "再来")
        await play(host, live, tokens, 7)
        mahjong = await bots_play(host, "mahjong", pause_seconds=0.001, listed=False)
        aborted, [quitter] = await seated(host, people=1, turn_seconds=30)
        await host.leave(aborted, quitter)
        tables = {table: await told(host, table) for table in (first, mahjong, aborted)}
        seats = [await told(host, live, token) for token in tokens]
    kept = {"finished": tables, "live": live, "tokens": tokens, "seats": seats}
    text = json.dumps(kept, ensure_ascii=False) + "\n"
    (folder / "store.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(write(Path(sys.argv[1])))
