"""What the checks across games cost: each round is 100,000 games."""

import os

import pytest
from msgspec.structs import replace

import paipu
from paipu.auditor.across.game_index import GameIndex, row_of
from paipu.auditor.across.repeats import repeats_in
from paipu.auditor.corpus.game_headers import header_of
from paipu.core.storage.stored_games import stored_games_of
from tests.support import play_on

GAMES = 100_000
GAME = next(stored_games_of(bytes(play_on(paipu.Table("doudizhu", seed=1)).record())))


def test_noting_each_game(benchmark):
    benchmark.pedantic(lambda: [row_of(header_of(GAME), n, True) for n in range(GAMES)], rounds=3)


@pytest.fixture
def index():
    index, heading = GameIndex(), header_of(GAME)
    for number in range(GAMES):
        opened = replace(heading.opened, seed=os.urandom(32))
        fresh = replace(heading, id=os.urandom(8).hex(), digest=os.urandom(32), opened=opened)
        index.add("log", row_of(fresh, number, True))
    return index


def test_looking_for_repeats(benchmark, index):
    assert benchmark.pedantic(repeats_in, [index], rounds=3) == ([], 0)
