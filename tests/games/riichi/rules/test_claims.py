"""Calls and wins on another seat's tile, and furiten."""

import pytest

import paipu
from tests.games.riichi.tables import SCATTERED, arranged, legal, play, result, run_down, yaku

CHANKAN, HOUTEI, TANYAO, KOKUSHI = 3, 6, 8, 47
GIVER = "2345678m1z19p199s"
READY = "23m555z234567p11s"  # on 1m and 4m, with a yaku
REDS = {"red_fives": True}
NO_FIVES = ("147p147s268p2689s", "369p369s147p1478s")


def test_ron_outranks_pon_and_pon_outranks_chi():
    hands = [GIVER, "56m147p147s258p25s", "44m369p369s147p14s", READY]
    table = play(arranged(hands, "2z"), "4m")
    assert [legal(table, seat) for seat in (1, 2, 3)] == [
        ["pass", "chi 456m"],
        ["pass", "pon 4m"],
        ["pass", "ron"],
    ]
    play(table, (1, "chi"), (2, "pon"))
    assert result(play(table.copy(), "ron")).wins[0].seat == 3
    assert play(table, "pass").view(None).melds[2][0].kind == "pon"


@pytest.mark.parametrize(
    ("held", "given", "calls"),
    [
        ("405m", "3m", ["chi 345m", "chi 340m"]),
        ("40m2z", "3m", ["chi 340m"]),
        ("055m", "5m", ["pon 5m", "pon 055m", "kan 5m"]),
        ("05m2z", "5m", ["pon 055m"]),
        ("55m2z", "0m", ["pon 055m"]),
        ("046m", "5m", ["chi 456m"]),
    ],
)
def test_a_call_may_use_the_red_five_or_keep_it(held, given, calls):
    hands = ["189m19p19s123456z", held + "268p268s369p3s", *NO_FIVES]
    table = play(arranged(hands, given, REDS), given)
    assert legal(table, 1)[1:] == calls
    meld = play(table, calls[-1]).view(None).melds[1][0]
    assert any(tile.is_red for tile in meld.tiles) == ("0" in calls[-1] or "kan" in calls[-1])


@pytest.mark.parametrize(
    ("call", "barred"), [("chi 456m", {"4m", "7m"}), ("chi 345m", {"4m"}), ("chi 234m", {"1m", "4m"})]
)
def test_after_a_chi_neither_the_called_tile_nor_its_like_may_go(call, barred):
    table = play(arranged([GIVER, "1123345567m4m77z", None, None], "2z"), "4m", call)
    held = set(map(str, table.view(1).hand))
    assert held - {str(action.tile) for action in table.legal(1)} == barred


def test_a_call_that_would_leave_no_discard_is_not_offered():
    hands = ["4m567z19p199s2468p", "4567m556677z124z", *NO_FIVES]
    table = arranged(hands, "2m 2m 2m 2m 3m 3m 3m 3m 9m 9m")
    play(table, "5z", "pon", "1z", "2m", "2m", "6z", "pon", "2z", "3m", "3m", "7z", "pon", "4z")
    play(table, "3m", "9m", "4m")
    assert "chi 456m" not in legal(table, 1)


def test_the_last_discard_can_only_be_won_on_and_is_a_yaku():
    # Seat 1 makes the last discard. Seat 2 could pon it, and seat 3 has no other yaku.
    hands = ["1111222233334m", "444555666777m1z", "11z888999m11s189p", "1z234567p234567s"]
    table = run_down(arranged(hands), lambda table: table.view(None).tiles_left == 0)
    play(table, "1z")
    assert [legal(table, seat) for seat in (2, 3)] == [[], ["pass", "ron"]]
    assert yaku(play(table, "ron")).keys() - {52} == {HOUTEI}


def test_a_win_needs_a_yaku_and_dora_are_none():
    hands = [GIVER, "23m999m234567p44z", None, None]
    table = play(arranged(hands, "2z 2z"), "4m")
    assert legal(table, 1) == ["pass", "chi 234m"]
    with pytest.raises(paipu.IllegalAction, match="no yaku"):
        table.act(1, "ron")


@pytest.mark.parametrize("open_tanyao", [True, False])
def test_open_tanyao_is_an_option(open_tanyao):
    hands = [GIVER, "34m678m234567p8s4z", *NO_FIVES]
    table = arranged(hands, "2z 8s", {"open_tanyao": open_tanyao})
    play(table, "2m", "chi 234m", "4z", "8s")
    assert ("ron" in legal(table, 1)) == open_tanyao


def test_a_wait_among_ones_own_discards_bars_a_ron_on_any_wait():
    table = play(arranged([READY, None, GIVER, None], "1m 2z 2z"), "1m", "2z", "4m")
    assert table.view(0).furiten
    assert 0 not in table.to_act


def test_a_tile_let_pass_bars_a_ron_until_ones_next_discard():
    table = arranged([READY, None, None, None], "2z 1m 4m 2z 2z 4m")
    play(table, "2z", "1m", "pass", "4m")
    assert (table.to_act, table.view(0).furiten) == ((3,), True)
    play(table, "2z", "2z", "4m")
    assert legal(table, 0) == ["pass", "ron"]


def test_after_riichi_a_tile_let_pass_bars_a_ron_for_the_rest_of_the_hand():
    table = arranged([READY, None, None, None], "2z 1m 4z 2z 2z 4m 4z 4z 1m")
    play(table, "riichi 2z", "1m", "pass", "4z", "2z", "2z", "4m")
    assert table.to_act == (2,)
    assert "tsumo" in legal(play(table, "4z", "4z"), 0)


def test_a_tile_that_passed_for_want_of_a_yaku_makes_furiten_too():
    hand = "23m666m234567p88s"  # tanyao on 4m alone
    table = play(arranged([hand, None, None, None], "2z 1m 4m"), "2z", "1m", "4m")
    assert (table.to_act, table.view(0).furiten) == ((3,), True)


def test_an_added_kan_can_be_robbed():
    hands = [GIVER, "44m147p147s258p25s", "369p369s147p1478s", "35m999m234567p11s"]
    table = arranged(hands, "2z 4z 4z 2z 4m", replacements="6z")
    play(table, "4m", "pon", "1s", "4z", "4z", "2z", "kan")
    assert len(play(table.copy(), "pass").view(1).hand) == 11
    assert yaku(play(table, "ron")) == {CHANKAN: 1}


@pytest.mark.parametrize(("variant", "asked"), [("tenhou", 0), ("majsoul", 1)])
def test_thirteen_orphans_robs_a_concealed_kan_only_under_mahjong_souls_rules(variant, asked):
    hands = ["1111m2345678m22p", "99m19p19s1234567z", None, "23m555z234567p11s"]
    table = play(arranged(hands, "4z", {"variant": variant}, replacements="6z"), "kan")
    assert table.to_act == (asked,)
    if asked:
        assert yaku(play(table, "ron")) == {KOKUSHI: 13}


def three_ready(**rules):
    hands = [GIVER, READY, "23m666z234567s11p", "56m777z234567p99p"]
    return play(arranged(hands, "2z", rules, honba=2, sticks=1), "4m")


def test_of_two_winners_the_nearer_takes_honba_and_sticks():
    table = play(three_ready(), (3, "ron"), (1, "pass"), (2, "ron"))
    assert [win.payments for win in result(table).wins] == [(-1900, 0, 2900, 0), (-1300, 0, 0, 1300)]


def test_three_rons_call_the_hand_off_except_under_mahjong_souls_rules():
    rons = [(seat, "ron") for seat in (1, 2, 3)]
    assert result(play(three_ready(), *rons)).draw == "three_rons"
    assert len(result(play(three_ready(variant="majsoul"), *rons)).wins) == 3


def test_no_view_shows_another_seats_answer():
    table = three_ready()
    before = [table.view(seat) for seat in (None, 0, 2, 3)]
    play(table, (1, "ron"))
    assert [table.view(seat) for seat in (None, 0, 2, 3)] == before
    assert str(table.view(1).answer) == "ron"
