import pytest

import paipu
from tests.games.doudizhu.rules.test_rules import after


def choice(table):
    seat = table.to_act[0]
    return str(paipu.bot("doudizhu", "rule").choose(table.view(seat), table.legal(seat)))


def test_rule_wins_most_games_against_random_players():
    summary = paipu.simulate(
        "doudizhu",
        games=40,
        seed=1,
        bots=["rule", "random", "random"],
        rules={"landlord": "random"},
    )
    assert summary.wins[0] >= 34


def test_rule_bids_on_a_strong_hand_and_passes_on_a_weak_one():
    assert choice(after("")) == "bid 3"
    assert choice(after("", {"hands": ["334467889JJQKK A 55", None, None], "first": 0})) != "bid 3"
    assert choice(after("", {"hands": ["33445578 99TTQQ K 77", None, None], "first": 0})) == "pass"


def test_rule_does_not_overtake_its_partner_with_a_high_card():
    assert choice(after("pass,pass,bid 3,8,A")) == "pass"
    assert choice(after("pass,bid 3,8,A")) == "pass"


def test_rule_goes_out_when_it_can():
    assert choice(after("bid 3,3456789TJQKA,pass,pass,BR,pass,pass")) == "AA2222"


def test_rule_refuses_a_view_that_has_no_decision():
    table, bot = after("bid 3"), paipu.bot("doudizhu", "rule")
    for view, legal in ((table.view(1), table.legal(1)), (table.view(None), table.legal(0))):
        with pytest.raises(paipu.PaipuError, match="seat to act"):
            bot.choose(view, legal)


def searched(table):
    seat = table.to_act[0]
    bot = paipu.bot("doudizhu", "search", 1, effort=80)
    return str(bot.choose(table.view(seat), table.legal(seat)))


def test_search_bids_by_its_hand():
    assert searched(after("")) == "bid 3"
    weak = {"hands": ["33445578 99TTQQ K 77", None, None], "first": 0}
    assert searched(after("", weak)) == "pass"


PARTNER_NEARLY_OUT = {
    "hands": ["3456789TJQKA 33 44 5", "3 55 66 77 88 99 TT BR 22", "4 6789TJQKA JJQQKK 2"],
    "kitty": "AA2",
    "first": 0,
}


def test_search_leads_a_solo_for_a_partner_with_one_card_left():
    moves = "bid 3,3,pass,4,pass,pass,6789TJQKA,pass,pass,JJQQKK,pass,BR,pass,pass"
    assert searched(after(moves, PARTNER_NEARLY_OUT)) == "3"


def test_search_leaves_the_lead_with_a_partner_who_is_about_to_go_out():
    moves = "bid 3,3,pass,4,pass,pass,6789TJQKA,pass"
    assert searched(after(moves, PARTNER_NEARLY_OUT)) == "pass"


def test_rule_leads_what_a_shown_hand_cannot_beat_before_its_last_play():
    hands = ["333 444 555 666 777 88", "3456789TJQKA BR 9 K Q", None]
    setup = {"hands": hands, "kitty": "99T", "first": 0}
    moves = "3,Q,pass,pass,3456789TJQKA,pass,pass,BR,pass,pass"
    assert choice(after(f"bid 3,{moves}", setup, showing=True)) == "9"
    assert choice(after(f"bid 3,show,{moves}", setup, showing=True)) == "K"
