from collections import Counter

import pytest

import paipu
from paipu import IllegalAction, PaipuError
from paipu.games.doudizhu import Card, Play, Played, PlayedWild, WildChosen, classify, plays
from tests.games.doudizhu.house_tables import SETUP, after, legal, with_wild

# With 9 wild: seat 0 has two of them, and seat 1 the other two.
HANDS = ["33346799TJQKA222B", "4445555666799QQ2R", "3778888TTTJJJQKKK"]


def table_after(moves, **rules):
    return with_wild("9", moves, HANDS, "AAA", **rules)


def texts(hand, over=None, wild="9"):
    return [str(play) for play in plays(hand, over, wild=wild)]


def test_chance_picks_the_rank_once_the_landlord_is_chosen():
    picked = Counter()
    for seed in range(150):
        table = paipu.Table("doudizhu", seed=seed, rules={"wild": True})
        assert table.view(0).wild is None
        *_, chosen = table.act(table.to_act[0], "bid 3")
        assert chosen == WildChosen(table.view(None).wild)
        picked[chosen.rank] += 1
    assert set(picked) == set("3456789TJQKA2")


def test_a_rank_from_the_setup_is_hidden_till_then_and_outlasts_a_new_deal():
    table = after("pass,pass,pass", SETUP | {"wild_rank": "10"}, wild=True)
    assert "wild" not in paipu.to_json(table.events_for(0)[1:])
    table.act(table.to_act[0], "bid 3")
    assert table.view(0).wild == "T"


@pytest.mark.parametrize("rank", ["B", "", "77", "x"])
def test_only_a_rank_from_3_to_2_can_be_wild(rank):
    with pytest.raises(PaipuError, match=r"wild_rank: .* cannot be wild"):
        after("", {"wild_rank": rank}, wild=True)


def test_a_wild_rank_needs_the_rule():
    with pytest.raises(PaipuError, match="rule option wild is not true"):
        after("", {"wild_rank": "7"})


def test_a_record_without_a_seed_must_give_the_rank():
    with pytest.raises(PaipuError, match=r"action 1: .* give it as its setup's wild_rank"):
        paipu.transcribe("doudizhu", SETUP, ["bid 3"], rules={"wild": True})


def test_wild_cards_stand_for_any_rank_but_the_jokers():
    assert texts("39B") == ["3", "9", "B", "33*3"]
    assert texts("9BR", over="2") == ["B", "R", "BR"]


def test_played_with_no_other_rank_they_are_themselves():
    assert texts("9999") == ["9", "99", "999", "9999"]
    with pytest.raises(IllegalAction, match="wild cards alone are themselves"):
        table_after("KK*KK")
    with pytest.raises(IllegalAction, match="lacks 5"):
        table_after("5")


def test_a_play_never_has_more_than_four_of_a_rank():
    assert max(text.partition("*")[0].count("3") for text in texts("33339999")) == 4


def test_one_set_of_cards_can_have_several_readings():
    whole = [text for text in texts("45679") if len(text) > 4]
    assert whole == ["34567*3", "45678*8"]
    assert {"3339", "3333*3", "3334*4"} <= set(texts("3339"))


def test_a_wild_card_of_the_plays_own_rank_fills_nothing():
    assert "789TJ" in texts("789TJ") and "789TJ*9" not in texts("789TJ")
    assert type(table_after("9TJQK*9").events[-1]) is Played


def test_without_a_star_natural_cards_are_used_first():
    assert table_after("34567").view(1).to_beat == classify("34567*5")
    assert table_after("33").view(1).to_beat == classify("33")
    assert table_after("33*3").view(1).to_beat == classify("33*3") != classify("33")


def test_the_log_says_what_each_card_stands_for():
    table = table_after("34567")
    (played,) = [event for event in table.events if type(event) is PlayedWild]
    assert ("".join(card.rank for card in played.cards), played.ranks) == ("97643", "57643")
    assert table.view(2).last_ranks == ("57643", None, None)
    assert "9=5" in paipu.game("doudizhu").describe(played)
    assert len(table.view(0).hand) == 15


def test_cards_after_the_star_choose_the_suits():
    nines = [card for card in table_after("").view(0).hand if card.rank == "9"]
    for nine in nines:
        assert nine in table_after(f"33*3 {nine}").view(1).last[0]
    with pytest.raises(IllegalAction, match="not made with"):
        table_after("33*3 ♦4")


def test_soft_bombs_lose_to_natural_ones_those_to_the_wild_cards_and_those_to_the_rocket():
    rising = ["3333*3", "4444*444", "2222*2", "3333", "2222", "9999", "BR"]
    for place, bomb in enumerate(rising):
        listed = texts("3333499992222BR", over=bomb)
        assert [each for each in rising if each in listed] == rising[place + 1 :]
    assert classify("3333*3").kind == "soft bomb"
    assert "3333*3" in texts("3339", over="R")


def test_the_table_ranks_bombs_in_the_same_way():
    assert legal(table_after("2222")) == ["pass", "5555"]
    assert legal(table_after("2222,5555")) == ["pass", "8888"]
    with pytest.raises(IllegalAction, match="play a higher natural bomb, the four wild cards"):
        table_after("AAAA,6666")


@pytest.mark.parametrize(
    ("moves", "complaint", "code"),
    [
        ("34679", r"make no play.*to use a wild card, write 34567\*5", "illegal_action"),
        ("334455667788", r"lacks 455678.*9 is wild", "not_held"),
        ("KKKK*KKK", "takes 3 wild cards, and its hand has 2", "not_held"),
        ("55*5", r"lacks 5.*9 is wild", "not_held"),
        ("3,3*3", "alone are themselves", "illegal_action"),
        ("TT,99", "does not beat TT", "illegal_action"),
        ("34567*8", r"after \* write up to four of the play's ranks", "unreadable_action"),
        ("34567*", r"after \* write", "unreadable_action"),
        ("333B*B", "cannot be jokers", "unreadable_action"),
        ("34567*34567", "up to four", "unreadable_action"),
    ],
)
def test_a_refusal_says_what_would_do(moves, complaint, code):
    with pytest.raises(IllegalAction, match=complaint) as refusal:
        table_after(moves)
    assert refusal.value.code == code
    assert refusal.value.reason("zh") != str(refusal.value)


@pytest.mark.parametrize("wild", [-1, 2**70, "3", 1.0, 4, 1 << 8, 1 << 52])
@pytest.mark.parametrize("rules", [{"wild": True}, {}])
def test_a_play_made_by_hand_from_nonsense_is_refused(wild, rules):
    with pytest.raises(IllegalAction):
        after("bid 3", **rules).act(0, Play(2 << 48, (), wild))


def test_cards_that_a_record_never_showed_may_be_wild_or_natural():
    setup = {"hands": ["33 ?", "?", "?"], "kitty": "BR2", "wild_rank": "9"}
    moves = ["bid 3", "333*3", "444", "5555*55"]
    record = paipu.transcribe("doudizhu", setup, moves, rules={"wild": True})
    assert [str(action) for _, action in record.actions] == moves


def test_a_question_about_plays_needs_the_rank_and_a_hand_that_could_be_held():
    with pytest.raises(PaipuError, match="say which rank is wild"):
        plays("55", over="33*3")
    with pytest.raises(PaipuError, match="at most 20 cards"):
        plays(list(Card), wild="9")
    with pytest.raises(PaipuError, match="is no play"):
        plays("55", over="33*33", wild="9")


def test_a_seat_that_runs_out_of_time_keeps_its_wild_cards():
    assert str(paipu.game("doudizhu").default_action(with_wild("3", "").state, 0)) == "4"
