import pytest

from paipu import IllegalAction
from paipu.games.doudizhu import Dealt
from tests.games.doudizhu.house_tables import SETUP, after, legal


@pytest.mark.parametrize(
    ("moves", "landlord", "multiplier"),
    [
        ("call,pass,pass", 0, 1),
        ("call,rob,pass,pass", 1, 2),
        ("call,rob,pass,rob", 0, 4),
        ("call,pass,rob,pass", 2, 2),
        ("call,pass,rob,rob", 0, 4),
        ("call,rob,rob,pass", 2, 4),
        ("call,rob,rob,rob", 0, 8),
        ("pass,call,pass", 1, 1),
        ("pass,call,rob,pass", 2, 2),
        ("pass,call,rob,rob", 1, 4),
        ("pass,pass,call", 2, 1),
    ],
)
@pytest.mark.parametrize("first", [0, 2])
def test_the_last_to_call_or_rob_is_the_landlord(moves, landlord, multiplier, first):
    setup = SETUP | {"first": first}
    assert after(moves.rpartition(",")[0], setup, landlord="rob").view(0).landlord is None
    view = after(moves, setup, landlord="rob").view(0)
    assert (view.landlord, view.turn) == ((landlord + first) % 3,) * 2
    assert (view.bid, view.multiplier, view.phase) == (1, multiplier, "playing")


def test_a_seat_may_call_until_one_has_and_then_may_rob():
    assert legal(after("pass", landlord="rob")) == ["pass", "call"]
    assert legal(after("pass,call", landlord="rob")) == ["pass", "rob"]


def test_a_seat_that_passed_before_the_call_is_not_asked_again():
    table = after("pass,call,rob", landlord="rob")
    assert table.to_act == (1,)
    assert table.view(None).calls == ("no call", "call", "rob")
    assert after("call,pass", landlord="rob").view(None).calls == ("call", "no rob", None)


def test_if_all_pass_the_cards_are_dealt_again():
    table = after("pass,pass,pass", landlord="rob")
    assert type(table.events[-1]) is Dealt
    assert table.view(None).calls == (None, None, None)


def test_under_botzones_rules_the_first_seat_is_then_the_landlord():
    assert after("pass,pass,pass", landlord="rob", variant="botzone").view(0).landlord == 0


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ("rob", "nobody has called yet; call, or pass"),
        ("bid 2", "nobody has called yet; call, or pass"),
        ("call,call", "a seat has called; rob, or pass"),
        ("call,33", "cannot play 33: a seat has called"),
        ("call,pass,pass,rob", "the bidding is over"),
    ],
)
def test_a_refusal_says_what_would_do(moves, complaint):
    with pytest.raises(IllegalAction, match=complaint):
        after(moves, landlord="rob")


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ("叫地主", "chosen by points; pass, or bid 1 or bid 2 or bid 3"),
        ("bid 1,抢地主", "chosen by points; pass, or bid 2 or bid 3"),
        ("bid 3,rob", "no robbing"),
        ("double", "no doubling"),
        ("bid 3,double 4", "no doubling"),
        ("bid 3,show", "no showing"),
        ("bid 3,34567*5", "no wild cards"),
    ],
)
def test_the_words_of_a_rule_that_is_off_mean_nothing(moves, complaint):
    with pytest.raises(IllegalAction, match=complaint) as refusal:
        after(moves)
    assert refusal.value.code == "unreadable_action"
