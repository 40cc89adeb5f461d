"""Settles a store's games into a ledger of coins, each exactly once, however often it is killed.

python ledger.py STORE LEDGER.db [--follow]

A table's `meta` has its stake: `await host.create("doudizhu", meta={"stake": 10})`.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import paipu
from paipu.events import Sat
from paipu.server import Host, Refusal

SCHEMA = """
CREATE TABLE IF NOT EXISTS entries (game TEXT, account TEXT, coins INTEGER);
CREATE TABLE IF NOT EXISTS position (only INTEGER PRIMARY KEY, cursor TEXT);
INSERT OR IGNORE INTO position VALUES (1, NULL);
CREATE VIEW IF NOT EXISTS balances AS SELECT account, sum(coins) AS coins FROM entries GROUP BY 1;
"""


def entries_of(record):
    """An aborted game has no scores. Seats without an account, such as bots, are the house's."""
    stake = record.meta.get("stake", 1)
    accounts = [event.player_id or "house" for event in record.events if isinstance(event, Sat)]
    scored = zip(accounts, record.scores or [0] * len(accounts), strict=True)
    return [(record.id, account, score * stake) for account, score in scored]


async def next_games(host, after):
    """Some records, and the cursor that follows them."""
    try:
        games = await host.finished(after)
        return [game.record for game in games], games[-1].cursor if games else after
    except Refusal as gap:
        if gap.code != "archived":
            raise
        found = {record.id: record for record in paipu.read(gap.archive) if record.id in gap.games}
        return [found[game] for game in gap.games], gap.cursor


async def settle_some(host, ledger):
    """False once there is nothing left to settle."""
    [after] = ledger.execute("SELECT cursor FROM position").fetchone()
    records, cursor = await next_games(host, after)
    if not records:
        return False
    # The coins and the cursor move in one transaction, so a crash keeps both or neither.
    with ledger:
        move = "UPDATE position SET cursor = ? WHERE cursor IS ?"
        if ledger.execute(move, (cursor, after)).rowcount:  # or another copy was first
            for record in records:
                ledger.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries_of(record))
    return True


async def main(store, path, follow):
    with closing(sqlite3.connect(path)) as ledger:
        ledger.executescript(SCHEMA)
        async with Host(store, timers=False) as host:
            while True:
                try:
                    if await settle_some(host, ledger):
                        continue
                    if not follow:
                        break
                except Refusal as refusal:
                    if refusal.code != "unavailable":
                        raise
                await asyncio.sleep(0.2)
        for account, coins in ledger.execute("SELECT * FROM balances ORDER BY coins DESC"):
            print(f"{coins:+8}  {account}")


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[3:] not in ([], ["--follow"]):
        sys.exit(__doc__)
    if "://" not in sys.argv[1] and not Path(sys.argv[1]).is_file():  # which a host would make
        sys.exit(f"there is no store {sys.argv[1]}")
    asyncio.run(main(sys.argv[1], sys.argv[2], "--follow" in sys.argv))
