"""A hand with red fives."""

import pickle

import pytest

from paipu._errors import PaipuError
from paipu.games.riichi.hand import Hand
from paipu.games.riichi.tiles import Tile, parse_tiles
from paipu.pieces.tiles import hand as plain


@pytest.mark.parametrize(
    "text",
    [
        "23m406p11z [789s] (5555z)",
        "055m1z [456p] [406p] (0555s)",
        "05m [067p] [055s] [1111z] [777z]",
        "19m19p19s1234567z",
    ],
)
def test_a_hand_is_written_as_it_was_read(text):
    hand = Hand.parse(text)
    assert (str(hand), repr(hand)) == (text, f"Hand.parse({text!r})")
    assert pickle.loads(pickle.dumps(hand)) == hand


@pytest.mark.parametrize(
    "text",
    [
        "11z 0s 64p 5pr 3m [0m 6m 4m] (5555z)",
        "三万 四筒 赤五筒 六筒 赤五索 东东 [四万 赤五万 六万] (白白白白)",
        "[406m,1][PPPP]3m406p0sEE",
    ],
)
def test_other_spellings_give_an_equal_hand(text):
    assert Hand.parse(text) == Hand.parse("3m406p0s11z [406m] (5555z)")


def test_counts_and_melds_have_red_fives_as_plain_ones():
    hand, same = Hand.parse("23m406p11z [067s] (0555m)"), "23m456p11z [567s] (5555m)"
    assert plain.Hand(hand.counts, hand.melds) == plain.Hand.parse(same)
    assert hand.tiles == parse_tiles("23m406p11z")
    assert hand.meld_tiles == (parse_tiles("067s"), parse_tiles("0555m"))
    assert hand != Hand.parse(same)


def test_a_red_five_and_a_plain_one_are_different_discards():
    hand = Hand.parse("05m123456p789s [406s]")
    assert (hand.size, hand.without("5m").size) == (14, 13)
    assert str(hand.without("5m")) == "0m123456p789s [406s]"
    assert str(hand.without(Tile.赤五万)) == "5m123456p789s [406s]"
    with pytest.raises(PaipuError, match="has no concealed 0s"):
        hand.without("0s")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("00m123456789p11z", "2 copies of 0m; a set has only one red five in each suit"),
        ("0m123456789p [406m]", "2 copies of 0m"),
        ("05555m123456p11z", "5 copies of 5m"),
        ("123m406p", "has 6 tiles; it needs 13"),
        ("123456789m111z1f", "riichi has no flowers"),
        ("123456789m1z [407p]", "is not a meld"),
        ("123456789m1z (055p)", "is not a concealed kong"),
        ("123456789m1z [406p", "unmatched"),
        ("123456789m1110z", "no tile 0z"),
        (None, "written as text"),
    ],
)
def test_a_hand_that_cannot_exist_is_told_why(text, message):
    with pytest.raises(PaipuError, match=message):
        Hand.parse(text)


@pytest.mark.parametrize(
    "red", [(Tile.赤五筒, None), (Tile.赤五万, 0), (Tile.赤五筒, 1), (Tile.五万, None), Tile.赤五万]
)
def test_only_a_five_that_is_there_can_be_red(red):
    hand = Hand.parse("123456789m1z [456p]")
    with pytest.raises(PaipuError, match="each of reds is a red five"):
        Hand(hand.counts, hand.melds, (red,))
