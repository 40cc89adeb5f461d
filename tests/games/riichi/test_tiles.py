"""Riichi's tiles, and the ways of writing a red five."""

import pytest

from paipu._errors import PaipuError
from paipu.games.riichi.tiles import TILES, Tile, parse_tiles, sorted_tiles, write_tiles
from paipu.pieces.tiles import tile as plain


def test_the_34_kinds_have_the_indexes_and_texts_that_every_mahjong_has():
    assert [(int(t), str(t)) for t in TILES[:34]] == [(int(t), str(t)) for t in plain.TILES[:34]]


def test_every_tile_is_read_back_from_its_text_and_its_names():
    for tile in TILES:
        assert Tile.parse(str(tile)) is Tile.parse(tile.name) is Tile.parse(tile.english) is tile


@pytest.mark.parametrize("text", ["0p", "0P", "5pr", "赤5p", "赤五筒", "红五饼", "red 5 dots"])
def test_a_red_five_has_many_spellings(text):
    assert Tile.parse(text) is Tile.赤五筒


def test_only_a_red_five_differs_from_its_kind():
    assert {str(t): str(t.kind) for t in TILES if t.kind is not t} == {
        "0m": "5m",
        "0p": "5p",
        "0s": "5s",
    }
    assert [str(tile) for tile in TILES if tile.is_red] == ["0m", "0p", "0s"]


def test_tiles_are_read_in_the_order_written():
    assert parse_tiles("604p1z") == parse_tiles("6p 0p 4p 1z")
    assert [str(tile) for tile in parse_tiles("604p1z")] == ["6p", "0p", "4p", "1z"]


def test_a_red_five_sorts_before_the_plain_ones():
    assert sorted_tiles(parse_tiles("1z6504p9m")) == parse_tiles("9m4056p1z")
    assert write_tiles(parse_tiles("7z0s5z6504p9m")) == "9m4056p0s57z"


@pytest.mark.parametrize(
    ("text", "message"),
    [("1f", "riichi has no flowers"), ("0z", "no tile 0z"), ("05m", "2 tiles"), (4, "as text")],
)
def test_what_is_not_one_tile_is_told_why(text, message):
    with pytest.raises(PaipuError, match=message):
        Tile.parse(text)
