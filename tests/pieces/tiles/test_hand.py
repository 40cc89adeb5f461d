import pickle
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu._errors import PaipuError
from paipu.games.mahjong import Hand, Meld, Tile
from tests.games.mahjong.hands import random_wins

TEXT = "23m456p11z [789s] (5555z)"


def test_a_hand_has_concealed_tiles_and_melds():
    hand = Hand.parse(TEXT)
    assert " ".join(tile.name for tile in hand.tiles) == "二万 三万 四筒 五筒 六筒 东 东"
    assert hand.melds == (Meld("chow", Tile.七索), Meld("concealed_kong", Tile.白))
    assert (hand.size, str(hand), repr(hand)) == (13, TEXT, f"Hand.parse({TEXT!r})")


@pytest.mark.parametrize(
    "text",
    [
        "[978S]1z 3m2m, 654p 1z(5z5z5z5z)\n",
        "二三万 四筒五筒六筒 东东 【七八九条】（白白白白）",
        "🀈🀉🀜🀝🀞🀀🀀 [🀖🀗🀘] (🀆🀆🀆🀆)",
    ],
)
def test_order_spacing_and_spelling_do_not_matter(text):
    assert Hand.parse(text) == Hand.parse(TEXT)


def test_hands_come_back_from_text_and_from_pickle():
    for hand, _, _ in random_wins(200):
        assert {Hand.parse(str(hand)), pickle.loads(pickle.dumps(hand))} == {hand}


def test_a_hand_cannot_be_changed():
    with pytest.raises(AttributeError):
        Hand.parse(TEXT).melds = ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("11111m23456789p", "5 copies of 1m"),
        ("11m23456789p [111m]", "5 copies of 1m"),
        ("12345678m123p11f", "2 copies of 1f"),
        ("123m", "has 3 tiles; it needs 13, or 14"),
        ("", "has 0 tiles"),
        ("1" * 300 + "m", "has 300 tiles"),
        ("123456789m123p [111z]", "has 15 tiles, counting each meld as 3"),
        ("[111z] [222z] [333z] [444z] [555z]", "5 melds"),
        ("123456789m1p [135s]", r"\[135s\] is not a meld"),
        ("123456789m1p [9p12s]", "is not a meld"),
        ("123456789m1p [123z]", "is not a meld"),
        ("123456789m1p [111f]", "is not a meld"),
        ("123456789m1p []", "is not a meld"),
        ("123456789m1p (111z)", "is not a concealed kong"),
        ("123456789m1p [111z", r"unmatched '\['"),
        ("123456789m1 [111z] p", "cannot read"),
        ("123456789m1234x", "cannot read '1234x'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_hand_that_cannot_exist_is_told_why(text, message):
    with pytest.raises(PaipuError, match=message):
        Hand.parse(text)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Hand(TEXT),
        lambda: Hand(b"\x0d"),
        lambda: Meld("chow", Tile.八万),
        lambda: Meld("pung", Tile.春),
        lambda: Meld("pair", Tile.东),
        lambda: Meld("pung", 99),
    ],
)
def test_the_constructors_check_as_parsing_does(make):
    with pytest.raises(PaipuError):
        make()


@given(st.text("0123456789mpszf[]() 万东🀄x") | st.text())
def test_any_text_is_a_hand_or_a_clear_error(text):
    with suppress(PaipuError):
        assert Hand.parse(text).size in (13, 14)
