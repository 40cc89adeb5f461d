"""The questions that rules ask of counted tiles."""

import pytest

from paipu._ext.tiles.counts import count_tiles
from paipu._ext.tiles.shapes import FOUR_AS_TWO_PAIRS, KNITTED
from paipu.pieces.tiles.counts import chows_with, shanten_of, waits_of, without_meld
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import Tile, parse_tiles, write_tiles


def counted(text):
    return count_tiles(parse_tiles(text))


@pytest.mark.parametrize(
    ("held", "tile", "lowest"),
    [
        ("1245m", "3m", "123m"),
        ("13m", "2m", "1m"),
        ("89m23p", "1p", "1p"),
        ("78m12p", "9m", "7m"),
        ("89s23z", "1z", ""),
        ("89s1z", "9s", ""),
        ("23f", "1f", ""),
    ],
)
def test_a_chow_stays_within_one_suit(held, tile, lowest):
    assert chows_with(counted(held), Tile.parse(tile)) == parse_tiles(lowest)


@pytest.mark.parametrize(
    ("kind", "left"), [("chow", "111m"), ("pung", "123m"), ("concealed_kong", "23m")]
)
def test_a_meld_takes_its_tiles_from_the_hand(kind, left):
    assert without_meld(counted("111123m"), Meld(kind, Tile.parse("1m"))) == counted(left)


@pytest.mark.parametrize(
    ("hand", "extra", "waits"),
    [
        ("147m258p369s1122z", KNITTED, "12z"),
        ("147m258p369s1234z", KNITTED, "567z"),
        ("1111m2299p33557s", FOUR_AS_TWO_PAIRS, "7s"),
    ],
)
def test_an_optional_shape_counts_only_where_it_is_allowed(hand, extra, waits):
    counts, others = counted(hand), (KNITTED | FOUR_AS_TWO_PAIRS) - extra
    assert (shanten_of(counts, (), extra), write_tiles(waits_of(counts, (), extra))) == (0, waits)
    assert waits_of(counts, (), others) == ()
    assert shanten_of(counts, (), others) > 0
