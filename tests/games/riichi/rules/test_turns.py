"""A turn: discards, riichi, kans and calling a hand off."""

import pytest

import paipu
from tests.games.riichi.tables import SCATTERED, arranged, legal, play, result, run_down, yaku

RIICHI, IPPATSU, TSUMO, RINSHAN, HAITEI, DOUBLE_RIICHI, TENHOU, CHIIHOU = 1, 2, 0, 4, 5, 21, 37, 38
READY = "123456789m23p77z"  # on 1p and 4p
OTHERS = [None] * 3


def test_a_hand_has_seventy_draws_and_the_dealer_takes_the_first():
    table = paipu.Table("riichi", seed=1)
    view = table.view(0)
    assert (view.hand_sizes, view.tiles_left, len(view.indicators)) == ((14, 13, 13, 13), 69, 1)
    run_down(table)
    assert sum(map(len, table.view(None).discards)) == 70


@pytest.mark.parametrize(("red_fives", "reds"), [(True, ["0m", "0p", "0s"]), (False, [])])
def test_the_set_has_one_red_five_in_each_suit_or_none(red_fives, reds):
    table = paipu.Table("riichi", rules={"red_fives": red_fives}, seed=1)
    tiles = paipu.game("riichi").pieces(table.state)
    assert (len(tiles), sorted(str(tile) for tile in tiles if tile.is_red)) == (136, reds)


def test_of_two_like_tiles_the_drawn_one_goes_unless_the_seat_says_otherwise():
    for move, drawn in (("1m", True), ("1m from hand", False), ("9m", False)):
        table = play(arranged([SCATTERED, *OTHERS], "1m"), move)
        assert table.view(1).discards[0][0].drawn is drawn
    with pytest.raises(paipu.IllegalAction, match="only for a tile like the one just drawn"):
        play(arranged([SCATTERED, *OTHERS], "2m"), "9m from hand")


def test_nobody_else_learns_that_a_seat_kept_a_like_tile():
    kept = play(arranged([SCATTERED, *OTHERS], "1m 8m"), "1m from hand")
    other = play(arranged([SCATTERED, *OTHERS], "2m 8m"), "1m")
    assert kept.events_for(1)[-2:] == other.events_for(1)[-2:]


def test_riichi_is_offered_with_each_discard_that_leaves_the_hand_ready():
    assert legal(arranged([READY, *OTHERS], "3p"), 0) == [
        "riichi 2p",
        "riichi 3p",
        "riichi 3p from hand",
    ]


def test_riichi_takes_a_thousand_points():
    for points, offered in ((1000, ["riichi 1z"]), (900, [])):
        table = arranged([READY, *OTHERS], "1z", points=[points, 30000, 30000, 30000])
        assert legal(table, 0) == offered


def test_riichi_takes_four_draws_left():
    hands = ["123456789m11p77z", None, "123456789m1166z", None]
    table = run_down(arranged(hands), lambda table: table.view(None).tiles_left == 5)
    assert any(text.startswith("riichi") for text in legal(table, 0))
    run_down(table, lambda table: table.view(None).tiles_left == 3)
    with pytest.raises(paipu.IllegalAction, match="fewer than four draws"):
        table.act(2, "riichi")


def test_a_hand_that_waits_only_on_a_fifth_copy_is_not_ready():
    assert legal(arranged(["1111m234567789p", *OTHERS], "1z"), 0) == ["riichi 1m", "kan 1m"]


def test_the_stick_is_paid_only_once_nobody_wins_on_the_discard():
    hands = [READY, "234567m234p555z1z", None, None]
    table = play(arranged(hands, "1z"), "riichi 1z")
    assert table.view(None).sticks == 0
    passed, won = play(table.copy(), "pass").view(None), play(table, "ron")
    assert (passed.sticks, passed.points[0]) == (1, 24000)
    assert won.view(None).points[0] == 25000 + result(won).payments[0]


def test_after_riichi_the_drawn_tile_must_go():
    table = play(arranged([READY, *OTHERS], "1z 2z 2z 2z 9m"), "riichi", "2z", "2z", "2z")
    assert list(map(str, table.legal(0))) == ["discard 9m"]


def test_ippatsu_lasts_one_turn_and_riichi_on_the_first_turn_is_double():
    table = play(arranged([READY, *OTHERS], "1z 2z 2z 2z 1p"), "riichi", "2z", "2z", "2z", "tsumo")
    assert {DOUBLE_RIICHI, IPPATSU, TSUMO} <= yaku(table).keys()
    table = arranged([READY, *OTHERS], "1z 2z 2z 2z 4z 4z 4z 4z 1p")
    play(table, "riichi", *["2z"] * 3, *["4z"] * 4, "tsumo")
    assert IPPATSU not in yaku(table)


def test_a_call_ends_ippatsu():
    hands = [READY, "11z147p147s258p25s", "369p369s147p1478s", "258p258s369p3469s"]
    table = play(arranged(hands, "1z 4z 4z 1p"), "riichi", "pon", "1s", "4z", "4z", "tsumo")
    assert IPPATSU not in yaku(table)


@pytest.mark.parametrize(
    ("hand", "drawn", "offered"),
    [
        ("111m456789m23p77z", "1m", ["kan 1m"]),
        ("1112m456789m777z", "1m", []),  # it would no longer wait on 3m
        ("111123m789m23p77z", "4m", []),  # not the tile just drawn
    ],
)
def test_a_kan_after_riichi_is_of_the_drawn_tile_and_keeps_the_waits(hand, drawn, offered):
    table = arranged([hand, *OTHERS], f"1z 2z 2z 2z {drawn}")
    assert legal(play(table, "riichi 1z", "2z", "2z", "2z"), 0) == offered


def test_a_concealed_kan_shows_its_indicator_at_once_and_costs_a_draw():
    table = arranged(["111m456789m23p77z", *OTHERS], "1m", replacements="1p", indicators="3z 9m")
    view = play(table, "kan").view(None)
    assert (list(map(str, view.dora)), view.tiles_left) == (["4z", "1m"], 68)
    assert yaku(play(table, "tsumo")) == {TSUMO: 1, RINSHAN: 1, 52: 4}


def open_kan(replacements):
    hands = [SCATTERED, "111m456789m23p77z", None, None]
    return play(arranged(hands, "4z", replacements=replacements, indicators="3z 9m"), "1m", "kan")


def test_an_open_kan_shows_its_indicator_with_the_discard():
    table = open_kan("2z")
    assert len(table.view(None).indicators) == 1
    assert str(table.act(1, "2z")[0].indicator) == "9m"
    assert len(table.view(None).indicators) == 2


def test_a_win_on_an_open_kans_replacement_has_no_new_dora():
    assert yaku(play(open_kan("1p"), "tsumo")) == {RINSHAN: 1}


def test_a_second_kan_shows_the_first_ones_indicator_before_its_own():
    hands = [SCATTERED, "1112222m4m23p777z", None, None]
    table = arranged(hands, "4z", replacements="2z 2z", indicators="3z 7m 8m")
    view = play(table, "1m", "kan", "kan 2m").view(None)
    assert list(map(str, view.indicators)) == ["3z", "7m", "8m"]


def test_four_kans_by_one_seat_go_on_and_there_is_no_fifth():
    hands = ["1111222233334m", "555m147p147s2589s", None, None]
    table = arranged(hands, "4m 5m", replacements="4m 4m 1z 2z", indicators="3z")
    play(table, "kan 1m", "kan 2m", "kan 3m", "kan 4m", "2z")
    with pytest.raises(paipu.IllegalAction, match="four kans already"):
        table.act(1, "kan 5m")


def test_four_kans_by_two_seats_call_the_hand_off_after_the_discard():
    hands = ["111122223333m1z", "555m147p147s2589s", None, None]
    table = arranged(hands, "5m", replacements="2z 2z 4z 4z", indicators="3z")
    play(table, "kan 1m", "kan 2m", "kan 3m", "5m", "kan")
    assert result(table) is None
    assert result(play(table, "4z")).draw == "four_kans"


def test_nine_terminals_takes_an_uninterrupted_first_turn():
    table = arranged([SCATTERED, *OTHERS], "2m 2z 2z 2z 3m")
    assert result(play(table.copy(), "nine terminals")).draw == "nine_terminals"
    assert legal(play(table, "2m", "2z", "2z", "2z"), 0) == []
    assert legal(arranged(["1589m19p19s12z246p", *OTHERS], "2m"), 0) == []


def test_four_of_one_wind_in_the_first_turn_call_the_hand_off():
    def discarding(tile):
        return result(play(arranged([READY, *OTHERS], f"{tile} " * 4), *[tile] * 4))

    assert (discarding("1z").draw, discarding("5z")) == ("four_winds", None)


def test_four_riichi_call_the_hand_off_with_every_stick_paid():
    hands = ["123456789m1122z", "123456789p1122z", "123456789s4455z", "123m123p123s4455z"]
    table = play(arranged(hands, "6z 6z 7z 7z"), *["riichi"] * 4)
    assert (result(table).draw, table.view(None).sticks) == ("four_riichi", 4)
    assert all(result(table).hands)


def test_a_first_draw_wins_a_yakuman():
    assert yaku(play(arranged([READY, *OTHERS], "1p"), "tsumo")) == {TENHOU: 13}
    assert yaku(play(arranged([None, READY, None, None], "1z 1p"), "1z", "tsumo")) == {CHIIHOU: 13}


def test_a_refusal_says_why_and_what_would_do():
    table = arranged([SCATTERED, *OTHERS], "2m")
    with pytest.raises(paipu.IllegalAction, match="it holds 1259m19p19s123456z") as refused:
        table.act(0, "3m")
    assert refused.value.code == "not_held"
    with pytest.raises(paipu.IllegalAction, match="not be ready; it may discard, or nine termin"):
        table.act(0, "riichi 2m")
