import pytest

import paipu
from tests.games.riichi.tables import GAME


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3m", "discard 3m"),
        ("打 赤五万", "discard 0m"),
        ("5pr", "discard 0p"),
        ("S", "discard 2z"),
        ("Discards 3m from hand", "discard 3m from hand"),
        ("立直 三万 手切", "riichi 3m from hand"),
        ("reach", "riichi"),
        ("chi 0s4s6s", "chi 406s"),
        ("pon 0m", "pon 055m"),
        ("ポン 白", "pon 5z"),
        ("kan 0555p", "kan 5p"),
        ("ロン", "ron"),
        ("九種九牌", "nine terminals"),
    ],
)
def test_moves_as_people_type_them(typed, meant):
    assert str(GAME.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("win", "write ron alone"),
        ("ron 3m", "write ron alone"),
        ("draws 3m", "a draw is no move"),
        ("chi 89m1p", "three in a row"),
        ("pon 005m", "name one tile"),
        ("pon 3m from hand", "only a discard"),
        ("0z", "0 for a red five"),
    ],
)
def test_text_that_is_no_move_gets_advice(typed, advice):
    with pytest.raises(paipu.IllegalAction, match=advice):
        GAME.parse(typed)


def test_every_action_reads_back_from_its_text():
    actions = GAME.encoder(None).actions
    assert [GAME.parse(str(action)) for action in actions] == list(actions)
