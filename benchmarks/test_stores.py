"""Replay from SQLite, beside the `eventsourcing` library. Each round is 500 games of Dou Dizhu.

Both read a row for each move, decode it, and fold it into the game's last state. The rival's
aggregate only takes the cards out of a hand; ours is the whole reducer, and checks the digest.
"""

import asyncio
import random

import pytest

import paipu
from paipu.games.doudizhu.rules.events import Dealt, Passed, Played
from paipu.server import Change, SQLiteStore

GAMES = 500


def stored_games(path):
    """Stores each move as a change of its own, as a server does."""

    async def fill():
        store, choose = SQLiteStore(path), random.Random(1).choice
        tables = [paipu.Table("doudizhu", seed=seed) for seed in range(GAMES)]
        steps, version = {table: table.prepare_save() for table in tables}, 0
        while steps:
            changes = []
            for table, step in steps.items():
                table.commit(step)
                due = None if table.over else 0
                changes.append(Change(table.id, version, step.frame, b"", b"", due))
            await store.write(changes)
            seats = {table: table.to_act[0] for table in tables if not table.over}
            steps = {t: t.prepare(seat, choose(t.legal(seat))) for t, seat in seats.items()}
            version += 1
        await store.close()
        return tables

    return asyncio.run(fill())


def rival_replay(tables, path):
    domain = pytest.importorskip("eventsourcing.domain")
    from eventsourcing.application import Application

    class Game(domain.Aggregate):
        def __init__(self):
            self.hands, self.turn = [], 0

        @domain.event("Dealt")
        def deal(self, hands):
            self.hands = [set(hand) for hand in hands]

        @domain.event("Moved")
        def move(self, seat, cards):
            self.hands[seat] -= set(cards)
            self.turn = (seat + 1) % 3

    globals()["Game"], Game.__qualname__ = Game, "Game"  # it finds classes again by name
    settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    application, ids = Application(env=settings), []
    for table in tables:
        game = Game()
        for event in table.events:
            if isinstance(event, Dealt):
                game.deal([list(map(int, hand)) for hand in event.hands])
            elif isinstance(event, (Played, Passed)):
                game.move(event.seat, list(map(int, getattr(event, "cards", ()))))
        application.save(game)
        ids.append(game.id)
    return lambda: [application.repository.get(name) for name in ids]


@pytest.mark.parametrize("engine", ["paipu", "eventsourcing"])
def test_replay_from_sqlite(benchmark, tmp_path, engine):
    benchmark.group = "replay from SQLite"
    tables = stored_games(tmp_path / "ours.db")
    if engine == "eventsourcing":
        assert len(benchmark(rival_replay(tables, tmp_path / "theirs.db"))) == GAMES
        return
    states = benchmark(
        lambda: [game.state_at(len(game.actions)) for game in paipu.read(tmp_path / "ours.db")]
    )
    assert set(states) == {table.state for table in tables}
