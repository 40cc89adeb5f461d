"""Each mahjong kernel gives what its pure twin gives, errors included."""

import random
from importlib import import_module

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from paipu._ext.tiles.counts import count_tiles, with_tile
from paipu._ext.tiles.shapes import FOUR_AS_TWO_PAIRS, KNITTED, PUNG, decompose
from paipu.pieces.tiles.counts import laid_tiles
from paipu.pieces.tiles.hand import Hand
from tests.games.mahjong.hands import POOLS, random_hand, random_wins
from tests.support import pure_twin

KERNELS = {
    name: (import_module(f"paipu._ext.tiles.{name}"), pure_twin(f"tiles.{name}"))
    for name in ("counts", "rows", "shapes", "shanten")
}
ALL_EXTRAS = KNITTED | FOUR_AS_TWO_PAIRS


def tiles_near(low):
    return st.lists(st.integers(low, min(low + 5, 41)), max_size=15)


any_tile = st.integers(-2, 44)
any_counts = st.one_of(
    st.integers(0, 36).flatmap(tiles_near).map(count_tiles),
    st.lists(st.integers(0, 41), min_size=12, max_size=15).map(count_tiles),
    st.binary(min_size=42, max_size=42),
    st.binary(max_size=44),
)


def outcome(function, args):
    try:
        return function(*args)
    except ValueError as error:
        return str(error)


def assert_alike(kernel, function, *args):
    """A question about shapes is asked with each choice of the optional ones."""
    choices = (0, KNITTED, FOUR_AS_TWO_PAIRS, ALL_EXTRAS)
    for call in [args] if kernel in ("counts", "rows") else [(*args, each) for each in choices]:
        ours, twin = (outcome(getattr(module, function), call) for module in KERNELS[kernel])
        assert ours == twin, (function, call)


def assert_shapes_alike(counts, tile):
    for function in ("is_complete", "shape_waits", "decompose"):
        assert_alike("shapes", function, counts)
    for function in ("completes", "has_other_wait"):
        assert_alike("shapes", function, counts, tile)


@given(any_counts, any_tile, st.lists(any_tile), st.integers(0, 2**64 - 1), st.integers(0, 64))
def test_counting_and_sorting(counts, tile, tiles, bits, shift):
    assert_alike("counts", "count_tiles", tiles)
    for function in ("sort_tiles", "sort_kinds"):
        assert_alike("counts", function, counts, tuple(range(42)))
        assert_alike("counts", function, counts, tuple(tiles))
    assert_alike("counts", "lowest_bit", (bits << shift) % 2**64)
    for function in ("count_held", "count_kinds", "kinds_held", "fours_held", "flowers_held"):
        assert_alike("counts", function, counts)
    for function in ("with_tile", "without_tile", "nth_kind"):
        assert_alike("counts", function, counts, tile)


@given(st.binary(), st.integers(-1, 4), any_tile)
def test_rows(row, seat, tile):
    assert_alike("rows", "append_tile", row, tile)
    assert_alike("rows", "append_discard", row, seat, tile)
    assert_alike("rows", "discards_of", row, seat)


@given(any_counts, any_tile)
@example(count_tiles([0] * 7), 0)
@example(count_tiles([0] * 4), 0)
def test_shapes_of_any_bytes(counts, tile):
    assert_shapes_alike(counts, tile)


@given(any_counts, st.lists(st.integers(0, 35), max_size=6).map(bytes) | st.binary(max_size=20))
def test_shanten_of_any_bytes(counts, laid):
    for melded in (laid, b""):
        assert_alike("shanten", "shanten", counts, melded)
        assert_alike("shanten", "useful", counts, melded)


def test_winning_hands_of_every_shape():
    for hand, tile, _ in random_wins(400):
        assert_shapes_alike(hand.counts, tile)
        for function in ("decompose", "is_complete"):
            assert_alike("shapes", function, with_tile(hand.counts, tile))
        assert_alike("shanten", "shanten", hand.counts, laid_tiles(hand.melds))


def test_crowded_hands():
    rng = random.Random(0)
    for _ in range(400):
        hand = random_hand(rng, rng.choice(POOLS), rng.randrange(5))
        assert_shapes_alike(hand.counts, rng.choice(hand.tiles))
        assert_alike("shanten", "shanten", hand.counts, laid_tiles(hand.melds))


@pytest.mark.parametrize(
    ("hand", "readings"),
    [
        ("111222333m456p11z", [[0, 27, PUNG, PUNG + 1, PUNG + 2, 12], [0, 27, 0, 0, 0, 12]]),
        ("112233m112233p11z", [[0, 27, 0, 0, 9, 9], [2]]),
        ("147m258p369s11122z", [[1, 28, PUNG + 27]]),
        ("89m1p123456s11122z", []),
    ],
)
def test_a_hand_has_exactly_these_readings(hand, readings):
    assert decompose(Hand.parse(hand).counts, ALL_EXTRAS) == list(map(bytes, readings))
