"""Shanten, waits and useful tiles, and what `score` takes."""

import pytest

from paipu._errors import PaipuError
from paipu.games.riichi.scoring.api import score, shanten, useful_tiles, waits
from paipu.games.riichi.tiles import Tile, parse_tiles, write_tiles

READY = "123456789m23p11z"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("123406789m234p11z", -1),
        ("1133m0577p2244s1z", 0),
        ("19m19p19s1234567z", 0),
        ("1111m3399p2255s1z", 2),  # four alike are one pair
        ("147m258p369s1234z", 6),  # and no shape is knitted
    ],
)
def test_shanten_is_over_sets_seven_pairs_and_thirteen_orphans(hand, expected):
    assert shanten(hand) == expected


def test_waits_and_useful_tiles_are_plain_riichi_tiles():
    assert waits("123456789m46p11z")[0] is useful_tiles("123456789m46p11z")[0] is Tile.五筒
    assert write_tiles(waits("1112340678999m")) == "123456789m"
    assert waits("123456m23p78s114z") == ()
    assert write_tiles(useful_tiles("123456m23p78s114z")) == "14p69s"


def test_a_wait_on_a_fifth_copy_is_void_only_if_all_four_are_concealed():
    assert (shanten("123456789m1111p"), waits("123456789m1111p")) == (1, ())
    for hand in ("123456789m1p [111p]", "13m456789p11z (2222m)"):
        assert (shanten(hand), len(waits(hand))) == (0, 1)
        assert useful_tiles(hand) == waits(hand)


@pytest.mark.parametrize("question", [waits, useful_tiles])
def test_a_hand_of_14_must_discard_first(question):
    with pytest.raises(PaipuError, match=r"has 14 tiles; .* so discard one"):
        question("123456789m234p11z")


@pytest.mark.parametrize(
    "indicators", ["1m4z", "1m 4z", ["1m", "北"], parse_tiles("1m4z"), (Tile.一万, "N")]
)
def test_indicators_are_text_or_tiles(indicators):
    assert str(score(READY, "4p", indicators=indicators).yaku[-1]) == "Dora 3"


def test_one_indicator_needs_no_list():
    assert str(score(READY, "4p", indicators=Tile.北).yaku[-1]) == "Dora 2"


def test_a_red_winning_tile_counts():
    assert score("123456789m46p11z", "0p").han == score("123456789m46p11z", "5p").han + 1


def test_double_riichi_stands_in_for_riichi():
    result = score(READY, "4p", double_riichi=True, ippatsu=True)
    assert [each.name for each in result.yaku] == ["Ippatsu", "Double Riichi", "Ittsu"]


KAN = "123456m23p11z (9999s)"


@pytest.mark.parametrize(
    ("hand", "tile", "flags", "message"),
    [
        ("123456789m234p11z", "4p", "", "without its winning tile"),
        ("123456789m1111p", "1p", "", "cannot win on 1p: it already holds all four"),
        ("13m456789p11z [2222m]", "2m", "", "cannot win on 2m"),
        ("123456789m0p [111z]", "0p", "", "cannot win on 0p: it already holds the only one"),
        (READY, 12, "", "written as text"),
        (None, "4p", "", "written as text"),
        ("456789m23p11z [123m]", "4p", "riichi", r"closed hand, and this one has called \[123m\]"),
        (READY, "4p", "ippatsu", "give riichi too"),
        (KAN, "4p", "riichi ippatsu tsumo about_kan", "a kan ends ippatsu"),
        (KAN, "4p", "double_riichi ippatsu", "before any kan"),
        (READY, "4p", "double_riichi ippatsu last_tile", "the last tile"),
        (READY, "4p", "first_draw", "give tsumo too"),
        (READY, "4p", "first_draw tsumo riichi", "first_draw comes before"),
        (KAN, "4p", "first_draw tsumo", "first_draw comes before"),
        (READY, "4p", "about_kan tsumo", "the hand has no kan"),
        (READY, "4p", "about_kan last_tile", "once the wall is empty"),
        ("123456789m234p1z", "1z", "about_kan", "cannot rob a kan of 1z"),
    ],
)
def test_a_win_that_cannot_be_is_told_why(hand, tile, flags, message):
    with pytest.raises(PaipuError, match=message):
        score(hand, tile, **dict.fromkeys(flags.split(), True))


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"seat_wind": "X"}, "seat_wind is E, S, W or N, not 'X'"),
        ({"round_wind": 0}, "round_wind is E, S, W or N"),
        ({"honba": -1}, "honba is a count from 0 to 999, not -1"),
        ({"honba": 2**70}, "honba is a count"),
        ({"variant": "ema"}, "'tenhou' or 'majsoul', not 'ema'"),
        ({"indicators": "123456s"}, "indicators has 6 tiles; the most is 5"),
        ({"indicators": [3]}, "written as text"),
        ({"ura_indicators": None}, "written as text"),
        ({"indicators": "11z", "ura_indicators": "1z"}, "5 copies of 1z"),
    ],
)
def test_a_keyword_out_of_range_is_told_why(how, message):
    with pytest.raises(PaipuError, match=message):
        score(READY, "4p", **how)
