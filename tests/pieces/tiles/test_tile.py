import pickle
import unicodedata

import msgspec
import pytest

from paipu._errors import PaipuError
from paipu.games.mahjong import Tile
from paipu.pieces.tiles.tile import parse_tiles, write_tiles


@pytest.mark.parametrize(
    ("text", "name", "english", "code", "index"),
    [
        ("1m", "一万", "1 Characters", 0x01, 0),
        ("9m", "九万", "9 Characters", 0x09, 8),
        ("1p", "一筒", "1 Dots", 0x11, 9),
        ("9s", "九索", "9 Bamboo", 0x29, 26),
        ("1z", "东", "East", 0x31, 27),
        ("4z", "北", "North", 0x34, 30),
        ("7z", "中", "Red Dragon", 0x41, 31),
        ("6z", "发", "Green Dragon", 0x42, 32),
        ("5z", "白", "White Dragon", 0x43, 33),
        ("1f", "春", "Spring", 0x51, 34),
        ("8f", "菊", "Chrysanthemum", 0x58, 41),
    ],
)
def test_a_tile_has_text_names_a_code_and_an_index(text, name, english, code, index):
    tile = Tile.parse(text)
    assert (f"{tile}", tile.name, tile.english) == (text, name, english)
    assert (tile.code, tile.index) == (code, index)
    assert repr(tile) == f"<Tile {text} {name}>"


def test_all_42_tiles_convert_both_ways():
    assert len(Tile) == 42
    for tile in Tile:
        assert tile, "not even index 0 is false"
        assert {Tile.parse(text) for text in (str(tile), tile.name, tile.english)} == {tile}
        assert Tile.from_code(tile.code) is Tile.from_index(tile.index) is tile
        assert pickle.loads(pickle.dumps(tile)) is tile
        assert msgspec.msgpack.encode(tile) == bytes([tile.index])


@pytest.mark.parametrize(
    ("text", "spellings"),
    [
        ("3m", ["三万", "3万", "三萬", "3M", " 3 m ", "３ｍ", "\ufeff3m\r\n"]),
        ("5p", ["五饼", "五筒", "5餅", "5 dots"]),
        ("5s", ["五条", "五索", "5條"]),
        ("1z", ["東", "东风", "east"]),
        ("7z", ["红中", "紅中", "🀄\ufe0f"]),
        ("6z", ["發", "发财"]),
        ("5z", ["白板"]),
    ],
)
def test_every_spelling_is_read(text, spellings):
    assert {str(Tile.parse(spelling)) for spelling in spellings} == {text}


def test_unicode_tiles_are_what_unicode_calls_them():
    numbers = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    suits = ["CHARACTERS", "CIRCLES", "BAMBOOS"]
    for tile in Tile:
        name = tile.english.upper() + " WIND" * (27 <= tile < 31)
        if tile < 27:
            name = f"{numbers[tile % 9]} OF {suits[tile // 9]}"
        assert Tile.parse(unicodedata.lookup(f"MAHJONG TILE {name}")) is tile


@pytest.mark.parametrize(
    ("convert", "value", "message"),
    [
        (Tile.from_code, 0x0A, "no tile has the code 0x0a"),
        (Tile.from_code, 0x35, "no tile has the code 0x35"),
        (Tile.from_code, "1", "no tile has the code '1'"),
        (Tile.from_code, True, "no tile has the code True"),
        (Tile.from_index, -1, "from 0 to 41"),
        (Tile.from_index, 42, "from 0 to 41"),
        (Tile.parse, "8z", "no tile 8z; that suit is 1z to 7z"),
        (Tile.parse, "0m", "no tile 0m"),
        (Tile.parse, "3", "cannot read '3'"),
        (Tile.parse, "12m", "is 2 tiles"),
        (Tile.parse, "", "is 0 tiles"),
        (Tile.parse, 3, "written as text"),
        (Tile.parse, "1" * 9999, "at most 2000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_is_an_error(convert, value, message):
    with pytest.raises(PaipuError, match=message):
        convert(value)


def test_tiles_are_read_in_order_and_written_sorted():
    tiles = parse_tiles("中 31m, 2f 白 9s1m")
    assert " ".join(map(str, tiles)) == "7z 3m 1m 2f 5z 9s 1m"
    assert write_tiles(tiles) == "113m9s57z2f"
