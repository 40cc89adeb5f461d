"""Follows a host's games from the application: a count of events, and a leaderboard."""

import asyncio
from collections import Counter

from paipu.server import Host

GAMES = 3


async def main():
    events, points, finished = Counter(), Counter(), asyncio.Queue()

    def on_update(table, committed):  # unredacted, so never for players' eyes
        events[table] += len(committed)

    async def on_end(record):
        points.update(dict(zip(record.players, record.scores or (), strict=False)))
        await finished.put(record)

    async with Host("paipu.db", on_update=on_update, on_end=on_end) as host:
        for _ in range(GAMES):
            table = await host.create("doudizhu")
            for name in ("East", "South", "West"):
                await host.add_bot(table.id, name=name)
        for _ in range(GAMES):
            record = await finished.get()
            print(f"game {record.id}: {events[record.id]} events, scores {record.scores}")
    print("leaderboard:", dict(points.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
