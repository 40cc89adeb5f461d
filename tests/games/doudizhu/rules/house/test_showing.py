import pytest

import paipu
from paipu import IllegalAction
from tests.games.doudizhu.house_tables import after, legal


def test_the_landlord_may_show_before_the_first_lead_and_is_still_to_lead():
    offered = legal(after("bid 3", showing=True))
    assert offered[-1] == "show"
    assert legal(after("bid 3,show", showing=True)) == offered[:-1] == legal(after("bid 3"))


def test_all_see_that_hand_from_then_on_and_no_other():
    assert after("bid 3", showing=True).view(1).shown is None
    table = after("bid 3,show,2222,pass", showing=True)
    assert len(table.view(0).hand) == 16
    assert {table.view(seat).shown for seat in (0, 1, 2, None)} == {table.view(0).hand}
    assert table.view(None).hand == ()


def test_showing_comes_after_the_doubling():
    assert "show" in legal(after("bid 3,pass,pass,pass", showing=True, doubling=True))


@pytest.mark.parametrize("moves", ["show,show", "3,show", "3,pass,pass,show"])
def test_nobody_may_show_later(moves):
    with pytest.raises(IllegalAction, match="only the landlord may, once, before the first lead"):
        after(f"bid 3,{moves}", showing=True)


def test_a_landlord_who_runs_out_of_time_does_not_show():
    state = after("bid 3", showing=True).state
    assert str(paipu.game("doudizhu").default_action(state, 0)) == "3"
