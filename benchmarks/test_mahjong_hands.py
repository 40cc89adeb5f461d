"""One hand at a time: paipu, its pure twins and the rivals, over the same seeded hands.

Each round is 2,000 hands, already in the form that the function takes. riichienv plays Japanese
rules, so its shanten has no knitted shapes to consider.
"""

import random
from importlib import import_module

import pytest

from paipu._ext.tiles.counts import with_tile
from paipu.games.mahjong import score, shanten
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.pieces.tiles.tile import TILES
from tests.games.mahjong.hands import KINDS, oracle_hand, oracle_win, random_hand, random_wins
from tests.support import pure_twin

HANDS = 2000
POOLS = {"random": KINDS, "one-suit": KINDS[:9]}


def dealt(pool):
    rng = random.Random(0)
    return [random_hand(rng, POOLS[pool]) for _ in range(HANDS)]


def won():
    return list(random_wins(HANDS))


def call_each(function, calls):
    for args in calls:
        function(*args)


def numbered(hand):
    """riichienv numbers the 136 tiles, with the white dragon first of the three."""
    kinds = [*range(31), 33, 32, 31]
    return [4 * kinds[tile] + copy for tile in KINDS for copy in range(hand.counts[tile])]


@pytest.mark.parametrize("engine", ["paipu", "pure twin", "PyMahjongGB", "riichienv"])
@pytest.mark.parametrize("pool", POOLS)
def test_shanten(benchmark, pool, engine):
    benchmark.group = f"mahjong shanten, {pool} hands"
    hands = dealt(pool)
    if engine == "paipu":
        function, calls = shanten, [(hand,) for hand in hands]
    elif engine == "pure twin":
        function = pure_twin("tiles.shanten").shanten
        calls = [(hand.counts, b"", EXTRA_SHAPES) for hand in hands]
    elif engine == "PyMahjongGB":
        function = pytest.importorskip("MahjongGB").MahjongShanten
        calls = [oracle_hand(hand) for hand in hands]
    else:
        function = pytest.importorskip("riichienv").calculate_shanten
        calls = [(numbered(hand),) for hand in hands]
    benchmark(call_each, function, calls)


def score_each(wins):
    for hand, tile, drawn, seat, prevalent, flowers, last_of_kind, about_kong, last_tile in wins:
        score(
            hand,
            tile,
            self_drawn=drawn,
            seat_wind=seat,
            round_wind=prevalent,
            flowers=flowers,
            last_of_kind=last_of_kind,
            about_kong=about_kong,
            last_tile=last_tile,
        )


@pytest.mark.parametrize("engine", ["paipu", "PyMahjongGB"])
def test_score(benchmark, engine):
    """Scoring has one source and no twin; PAIPU_PURE=1 times it uncompiled."""
    benchmark.group = "mahjong score"
    if engine == "paipu":
        benchmark(score_each, [(hand, tile, *how.values()) for hand, tile, how in won()])
    else:
        calculator = pytest.importorskip("MahjongGB").MahjongFanCalculator
        benchmark(call_each, calculator, [oracle_win(*win) for win in won()])


KERNEL_CALLS = {
    "counts.count_tiles": lambda: [(hand.tiles,) for hand in dealt("random")],
    "counts.sort_tiles": lambda: [(hand.counts, TILES) for hand in dealt("random")],
    "counts.with_tile": lambda: [(hand.counts, 4) for hand in dealt("random")],
    "shapes.completes": lambda: [(hand.counts, 4, EXTRA_SHAPES) for hand in dealt("random")],
    "shapes.shape_waits": lambda: [(hand.counts, EXTRA_SHAPES) for hand, _, _ in won()],
    "shapes.decompose": lambda: [
        (with_tile(hand.counts, tile), EXTRA_SHAPES) for hand, tile, _ in won()
    ],
    "shanten.useful": lambda: [(hand.counts, b"", EXTRA_SHAPES) for hand in dealt("random")[:200]],
}


@pytest.mark.parametrize("engine", ["paipu", "pure twin"])
@pytest.mark.parametrize("name", KERNEL_CALLS)
def test_kernel(benchmark, name, engine):
    benchmark.group = f"mahjong {name}"
    kernel, function = f"tiles.{name}".rsplit(".", 1)
    module = import_module(f"paipu._ext.{kernel}") if engine == "paipu" else pure_twin(kernel)
    benchmark(call_each, getattr(module, function), KERNEL_CALLS[name]())
