"""Tiles in words and pictures."""

import io

from rich.console import Console

from paipu.pieces.tiles.drawing import Rack, hand_picture, meld_picture
from paipu.pieces.tiles.hand import Hand
from paipu.pieces.tiles.names import hand_text
from paipu.pieces.tiles.tile import Tile, parse_tiles

TILES = parse_tiles("335m7z")


def printed(picture, width):
    console = Console(file=io.StringIO(), width=width)
    console.print(picture)
    return console.file.getvalue().splitlines()


def test_the_last_tile_stands_apart():
    assert hand_picture(TILES, Tile.三万, "en").plain == "3m 5m 7z + 3m"
    assert hand_picture(TILES, None, "zh").plain == "三万 三万 五万 中"


def test_a_concealed_kong_is_in_round_brackets_and_may_lie_face_down():
    assert meld_picture("chow", parse_tiles("123s"), "en").plain == "[1s 2s 3s]"
    assert meld_picture("concealed_kong", (), "en").plain == "(? ? ? ?)"
    hand = Hand.parse("23m456p11z [789s] (5555z)")
    assert hand_text(hand, "en") == str(hand)
    assert hand_text(hand, "zh").endswith("东 东 [七索 八索 九索] (白 白 白 白)")


def test_a_rack_becomes_a_line_where_it_would_not_fit():
    rack = Rack(TILES, Tile.中, "en")
    assert printed(rack, 80)[1:3] == ["│3m│3m│5m│ │7z│", "│  │  │  │ │Rd│"]
    assert printed(rack, 15) == ["3m 3m 5m + 7z"]
