import itertools

import pytest

import paipu
from paipu import IllegalAction
from paipu.games.doudizhu import Double, DoublingAnswered, DoublingRevealed
from tests.games.doudizhu.house_tables import SETUP, after, legal

ANSWERS = {"pass": 1, "double": 2, "double 4": 4}


def test_all_three_are_asked_once_the_landlord_has_the_kitty():
    table = after("bid 3", doubling=True)
    assert table.to_act == (0, 1, 2)
    assert [legal(table, seat) for seat in range(3)] == [list(ANSWERS)] * 3
    assert (table.view(0).phase, len(table.view(0).hand)) == ("doubling", 20)


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_they_answer_in_any_order_and_the_last_answer_shows_all(order):
    table = after("bid 3", doubling=True)
    for seat in order:
        table.act(seat, list(ANSWERS)[seat])
    assert table.events_for(None)[-1] == DoublingRevealed((1, 2, 4))
    assert (table.view(None).doubles, table.to_act) == ((1, 2, 4), (0,))


@pytest.mark.parametrize("viewer", [0, 1, 2, None])
def test_no_seat_learns_anothers_answer_before_all_have_answered(viewer):
    def known(table):
        own = () if viewer is None else table.legal(viewer)
        return paipu.to_json(table.view(viewer)), table.events_for(viewer), own

    before = known(after("bid 3", doubling=True))
    for seats in itertools.permutations({0, 1, 2} - {viewer}, 2):
        for answers in itertools.product(ANSWERS, repeat=2):
            table = after("bid 3", doubling=True)
            for seat, answer in zip(seats, answers, strict=True):
                table.act(seat, answer)
                assert known(table) == before


def test_a_seat_sees_its_own_answer_and_cannot_change_it():
    table = after("bid 3,1:double", doubling=True)
    assert table.events_for(1)[-1] == DoublingAnswered(1, 2)
    assert (table.view(1).doubles, table.view(1).turn) == ((None, 2, None), None)
    with pytest.raises(IllegalAction, match="not seat 1's turn"):
        table.act(1, "double 4")


@pytest.mark.parametrize("action", ["double 3", "double 1", "33", "bid 1", "show", Double(2.0)])
def test_nothing_else_is_an_answer(action):
    with pytest.raises(IllegalAction, match="pass, double, or double 4"):
        after("bid 3", doubling=True, showing=True).act(0, action)


def test_there_is_no_doubling_later():
    with pytest.raises(IllegalAction, match="the doubling is over"):
        after("bid 3,pass,pass,pass,double", doubling=True)


def test_a_seat_that_runs_out_of_time_does_not_double():
    state = after("bid 3", doubling=True).state
    assert str(paipu.game("doudizhu").default_action(state, 2)) == "pass"


def test_a_record_may_leave_out_those_who_did_not_double():
    moves = ["bid 3", (2, "double"), "3"]
    record = paipu.transcribe("doudizhu", SETUP, moves, rules={"doubling": True})
    assert DoublingRevealed((1, 1, 2)) in record.events
    assert str(record.actions[-1][1]) == "3"
