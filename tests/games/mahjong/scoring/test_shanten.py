"""Shanten, waits and useful tiles. PAIPU_SHANTEN_HANDS sets how many hands of each sort to try."""

import os
import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from operator import le

import pytest

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import with_tile, without_tile
from paipu._ext.tiles.shapes import FOUR_AS_TWO_PAIRS, KNITTED, is_complete
from paipu.games.mahjong import Hand, shanten, waits
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.pieces.tiles.counts import shanten_of, useful_tiles, waits_of
from paipu.pieces.tiles.tile import parse_tiles, write_tiles
from tests.games.mahjong.cases import hand_of, read_table
from tests.games.mahjong.hands import (
    HONOURS,
    KINDS,
    KNITS,
    ORPHANS,
    oracle_hand,
    random_hand,
    random_wins,
)

HANDS = int(os.environ.get("PAIPU_SHANTEN_HANDS", "12"))
SUITS = (range(9), range(9, 18), range(18, 27), range(27, 34))


@cache
def suit_shapes(ranks, size, pairs):
    """Every way to make this many sets and pairs in one suit, as the count of each rank."""
    sets = [(rank,) * 3 for rank in range(ranks)]
    sets += [(rank, rank + 1, rank + 2) for rank in range(7 if ranks == 9 else 0)]
    return {
        tuple(map(sum(chosen, pair).count, range(ranks)))
        for chosen in combinations_with_replacement(sets, size)
        for pair in ([(rank, rank) for rank in range(ranks)] if pairs else [()])
    }


@cache
def most_kept_in_suit(held, room, size, pairs):
    shapes = suit_shapes(len(held), size, pairs)
    return max((sum(map(min, g, held)) for g in shapes if all(map(le, g, room))), default=-99)


def most_kept_in_sets(held, room, sets):
    suits = [[tuple(count[tile] for tile in suit) for count in (held, room)] for suit in SUITS]
    return max(
        sum(most_kept_in_suit(*suits[n], sizes[n], n == paired) for n in range(4))
        for sizes in product(range(sets + 1), repeat=4)
        if sum(sizes) == sets
        for paired in range(4)
    )


def searched_shanten(hand, extras=EXTRA_SHAPES):
    """By the definition: the most tiles shared with any winning hand that can exist."""
    held, sets = Counter(hand.tiles), 4 - len(hand.melds)
    room = Counter(KINDS * 4) - Counter(tile for meld in hand.melds for tile in meld.tiles)
    kept = [most_kept_in_sets(held, room, sets)]
    knits = KNITS if extras & KNITTED else []
    for knit in map(Counter, knits):
        if sets >= 3 and knit <= room:
            beside = most_kept_in_sets(held - knit, room - knit, sets - 3)
            kept.append((held & knit).total() + beside)
    if sets == 4:
        starts = (0, 2) if extras & FOUR_AS_TWO_PAIRS else (0,)
        pairs = [min(max(held[tile] - used, 0), 2) for tile in KINDS for used in starts]
        kept.append(sum(sorted(pairs)[-7:]))
        kept += [(held & Counter([*ORPHANS, pair])).total() for pair in ORPHANS]
        kept += [(held & Counter(knit + HONOURS)).total() for knit in knits]
    return 3 * sets + 2 - max(kept) - 1


def nearly_won(count):
    """Winning hands of every shape, with up to three tiles changed."""
    rng = random.Random(2)
    for hand, _, _ in random_wins(count, seed=2):
        for _ in range(rng.randrange(4)):
            counts = without_tile(hand.counts, rng.choice(hand.tiles))
            laid = Counter(tile for meld in hand.melds for tile in meld.tiles)
            drawn = rng.choice([tile for tile in KINDS if counts[tile] + laid[tile] < 4])
            hand = Hand(with_tile(counts, drawn), hand.melds)
        yield hand


@pytest.mark.parametrize(
    "pool",
    [
        "123456789m123456789p123456789s1234567z",
        "123456789p",
        "1234m1z",
        "1234567z",
        "1478m258p2369s12z",
        "19m19p19s1234567z",
    ],
)
def test_shanten_equals_a_full_search(pool):
    rng = random.Random(pool)
    for _ in range(HANDS):
        melds, size = rng.choice([0, 0, 0, 1, 1, 2, 3, 4]), rng.choice([13, 14])
        hand = random_hand(rng, parse_tiles(pool), melds, size)
        assert shanten(hand) == searched_shanten(hand), hand


def test_shanten_equals_a_full_search_near_a_win():
    for hand in nearly_won(2 * HANDS):
        assert shanten(hand) == searched_shanten(hand), hand


@pytest.mark.parametrize("extras", [0, KNITTED, FOUR_AS_TWO_PAIRS])
def test_shanten_and_waits_equal_a_full_search_with_fewer_shapes(extras):
    hands = [*nearly_won(HANDS), *map(Hand.parse, ["1111m2299p33557s", "147m258p369s1122z"])]
    for hand in hands:
        expected = searched_shanten(hand, extras)
        assert shanten_of(hand.counts, hand.melds, extras) == expected, hand
        found = waits_of(hand.counts, hand.melds, extras)
        assert bool(found) == (expected == 0), hand
        assert all(is_complete(with_tile(hand.counts, tile), extras) for tile in found), hand


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("123456789m11122z", -1),
        ("1111m2233p445566s", -1),
        ("19m19p19s1234567z", 0),
        ("147m258p369s1234z", 0),
        ("147m258p36s11z [555p]", 0),
        ("123456789m111z1f", 1),
        ("1m [111p] [222p] [333p] [444p]", 0),
    ],
)
def test_shanten_covers_every_shape(hand, expected):
    assert shanten(hand) == expected


@pytest.mark.parametrize(
    "hand",
    [
        "123456789m1111p",
        "123456789m1z [111z]",
        "13m456789p11z [2222m]",
        "14m258p369s11z (7777m)",
    ],
)
def test_a_hand_whose_only_wait_is_a_fifth_copy_is_not_ready(hand):
    assert waits(hand) == ()
    assert shanten(hand) == searched_shanten(Hand.parse(hand)) > 0


def test_the_oracle_is_wrong_about_a_fifth_copy_and_agrees_on_dealt_hands():
    oracle = pytest.importorskip("MahjongGB", reason="the oracle PyMahjongGB is not installed")
    hand = Hand.parse("123456789m1111p")
    assert (oracle.MahjongShanten(*oracle_hand(hand)), shanten(hand)) == (0, 1)
    rng = random.Random(1)
    for _ in range(50 * HANDS):
        hand = random_hand(rng)
        if max(hand.counts) < 4:
            assert shanten(hand) == oracle.MahjongShanten(*oracle_hand(hand)), hand


def test_the_public_wait_cases():
    cases = read_table("wait_cases.tsv")
    assert len(cases) == 35
    for case in cases:
        expected = parse_tiles(case["pymahjonggb_waits"].replace("none", ""))
        assert waits(hand_of(case)) == tuple(sorted(expected)), case["id"]


def test_useful_tiles_are_those_that_lower_shanten_and_a_ready_hands_are_its_waits():
    for hand in nearly_won(20 * HANDS):
        laid = Counter(tile for meld in hand.melds for tile in meld.tiles)
        lower = tuple(
            tile
            for tile in KINDS
            if hand.counts[tile] + laid[tile] < 4
            and shanten(Hand(with_tile(hand.counts, tile), hand.melds)) < shanten(hand)
        )
        assert useful_tiles(hand.counts, hand.melds, EXTRA_SHAPES) == lower != (), hand
        assert waits(hand) == (lower if shanten(hand) == 0 else ()), hand


def test_nine_gates_waits_on_its_whole_suit():
    assert write_tiles(waits("1112345678999s")) == "123456789s"


def test_a_hand_of_fourteen_has_no_waits_to_ask_for():
    with pytest.raises(PaipuError, match="has 14 tiles; only a hand of 13"):
        waits("123456789m11122z")
