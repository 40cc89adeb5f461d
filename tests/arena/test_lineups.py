"""Who sits where on each deal."""

from collections import Counter
from itertools import permutations

import pytest

import paipu
from paipu.arena.lineups import lineups
from tests.arena import rivals


def test_of_more_bots_than_seats_every_pair_meets_both_ways():
    assert sorted(lineups(3, 2, ())) == [(a, b) for a in range(3) for b in range(3) if a != b]


def tables_of(log):
    return ["".join(name[0] for name in record.players) for record in paipu.read(log)]


def lettered(letters):
    bots = {letter: type(letter, (rivals.Raises,), {}) for letter in letters}
    return [bots[letter] for letter in letters]


@pytest.mark.parametrize(
    ("game", "letters", "seated", "games"),
    [
        ("doudizhu", "ABC", "ABC", 6),
        ("doudizhu", "ABCD", "ABCD", 24),
        ("mahjong", "ABCD", "ABCD", 24),
        ("mahjong", "ABC", "ABCC", 24),
    ],
)
def test_three_or_more_bots_sit_in_every_order_equally(tmp_path, game, letters, seated, games):
    paipu.compare(game, lettered(letters), games=games, seed=1, log=tmp_path / "log")
    tables = tables_of(tmp_path / "log")
    assert Counter(tables) == Counter(map("".join, permutations(seated, len(tables[0]))))


@pytest.mark.parametrize(
    ("letters", "deal"), [("AB", "ABBB BABB BBAB BBBA"), ("ABAB", "ABAB BABA")]
)
def test_two_bots_sit_the_same_way_on_every_deal(tmp_path, letters, deal):
    paipu.compare("mahjong", lettered(letters), games=12, seed=1, log=tmp_path / "log")
    assert tables_of(tmp_path / "log") == (deal.split() * 6)[:12]


def test_at_a_large_table_a_short_run_varies_every_bots_neighbour():
    tables = [table for order in range(100) for table in lineups(8, 8, (), order)]
    follows = Counter((table[seat - 1], table[seat]) for table in tables for seat in range(8))
    assert len(follows) == 8 * 7 and max(follows.values()) < 2 * min(follows.values())
