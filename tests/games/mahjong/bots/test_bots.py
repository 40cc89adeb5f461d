"""The `rule` and `search` bots."""

import pytest

import paipu
from tests.games.mahjong.tables import SCATTERED, arranged, play


@pytest.fixture(params=["rule", "search@100"])
def choice(request):
    def choose(table):
        seat, bot = table.to_act[0], paipu.bot("mahjong", request.param, 1)
        return str(bot.choose(table.view(seat), table.legal(seat)))

    return choose


def test_it_takes_a_win_and_declares_a_flower(choice):
    assert choice(arranged(["12456789m234p77z", None], "3m")) == "win"
    assert choice(arranged([SCATTERED, None], "1f", flower_timing="declared")) == "flower 1f"


def test_it_gives_up_a_cheap_wait_for_one_worth_eight_fan(choice):
    # 67s waits on two tiles for next to nothing, and 79s on one for Mixed Straight.
    assert choice(arranged(["123m456p67s777m11z", SCATTERED], "9s")) == "discard 6s"


def test_it_claims_only_what_leads_to_enough_fan(choice):
    giver = "369m369p369s1234z"
    assert choice(play(arranged([giver, "1245678m23p77z19s"], "1z"), "3m")) == "chow 123m"
    assert choice(play(arranged([giver, "33m123p456p78p234s"], "1z"), "3m")) == "pass"


def test_it_works_toward_special_hands(choice):
    assert choice(arranged(["147m258p36s12345z", None], "5m")) == "discard 5m"
    assert choice(arranged(["119m19p19s12345z5m", None], "6z")) == "discard 5m"


def test_a_hand_between_four_of_them_is_won():
    assert sum(paipu.simulate("mahjong", seed=1, bots="rule").wins) == 1
