"""Scoring. PAIPU_ORACLE_HANDS sets how many generated wins are put to the `mahjong` package."""

import os
import pickle

import pytest

from paipu.games.riichi.scoring import yaku
from paipu.games.riichi.scoring.api import score
from tests.games.riichi.scoring.wins import ask_mahjong, public_cases, public_win, random_wins

ORACLE_HANDS = int(os.environ.get("PAIPU_ORACLE_HANDS", "2000"))
# Mahjong Soul's number for each yaku, in the order of Tenhou's.
MAJSOUL_IDS = (
    *(1, 2, 30, 3, 4, 5, 6, 14, 12, 13, 10, 10, 10, 10, 11, 11, 11, 11, 7, 8, 9),
    *(18, 25, 15, 16, 17, 19, 20, 21, 22, 23, 24, 28, 26, 27, 29, None),
    *(35, 36, 37, 38, 48, 39, 40, 41, 45, 47, 42, 49, 50, 43, 44, 31, 33, 32),
)


def names(*args, **how):
    return ", ".join(map(str, score(*args, **how).yaku))


def test_the_public_cases():
    cases = public_cases()
    assert len(cases) == 816
    for case in cases:
        hand, tile, how = win = public_win(case)
        result, expected = score(hand, tile, **how), case["expected"]
        # The cases give no fu for a yakuman, though Tenhou does.
        fu = 0 if result.yakuman else result.fu
        assert (result.han, fu) == (expected["han"], expected["fu"]), win
        assert {MAJSOUL_IDS[each.id] for each in result.yaku} == set(expected["yaku"]), win


def test_scores_equal_the_oracles_on_generated_wins_with_every_yaku():
    pytest.importorskip("mahjong", reason="the oracle, the mahjong package, is not installed")
    seen, wins, hands = set(), 0, random_wins()
    while wins < ORACLE_HANDS:
        hand, tile, how = win = next(hands)
        ours, theirs = score(hand, tile, **how), ask_mahjong(*win)
        assert theirs.error == ("no_yaku" if ours is None else None), win
        if ours is not None:
            assert (ours.han, ours.fu) == (theirs.han, theirs.fu), win
            assert ours.han == sum(each.han for each in ours.yaku), win
            assert ours.points + 300 * ours.honba == theirs.cost["total"], win
            most = max(ours.from_discarder, ours.from_dealer, ours.from_others)
            assert most == theirs.cost["main"] + theirs.cost["main_bonus"], win
            seen.update(each.id for each in ours.yaku)
            wins += 1
    assert seen == set(range(55)) - {yaku.RENHOU}


def test_dora_are_no_yaku():
    hand, how = "123m406p78s11z [234s]", {"indicators": "1m"}
    assert score(hand, "9s", **how) is None
    assert names(hand, "9s", last_tile=True, **how) == "Houtei, Dora 1, Aka Dora 1"


def test_an_incomplete_hand_is_no_win_even_in_riichi():
    assert score("123456789m23p11z", "5p", riichi=True) is None


def test_four_alike_are_not_two_of_seven_pairs():
    assert score("1111m3399p2255s1z", "1z", riichi=True) is None


@pytest.mark.parametrize(
    ("indicator", "dora"),
    [("9m", "1m"), ("0s", "6s"), ("4z", "1z"), ("5z", "6z"), ("6z", "7z"), ("7z", "5z")],
)
def test_the_dora_is_the_next_tile_in_its_cycle(indicator, dora):
    assert names(f"223344p789p8s ({dora * 4})", "8s", riichi=True, indicators=indicator).endswith(
        ", Dora 4"
    )


def test_ura_dora_count_only_after_riichi():
    hand, how = "123456789m23p99s", {"ura_indicators": "8s"}
    assert names(hand, "4p", **how) == "Pinfu, Ittsu"
    assert names(hand, "4p", riichi=True, **how) == "Riichi, Pinfu, Ittsu, Ura Dora 2"


def test_some_yaku_lose_a_han_when_open():
    closed, opened = score("123456789m22z99m", "9m"), score("456789m22z99m [123m]", "9m")
    assert [(each.name, each.han) for each in closed.yaku] == [("Ittsu", 2), ("Honitsu", 3)]
    assert [(each.name, each.han) for each in opened.yaku] == [("Ittsu", 1), ("Honitsu", 2)]
    assert pickle.loads(pickle.dumps(opened)) == opened


def test_open_tanyao_is_an_option():
    assert names("234m55p67s888s [345p]", "5s") == "Tanyao"
    assert score("234m55p67s888s [345p]", "5s", open_tanyao=False) is None
    assert names("234m34555p67s888s", "5s", open_tanyao=False) == "Tanyao"


def test_a_pon_completed_by_a_discard_is_not_concealed():
    hand = "111m333p555s88s99s"
    assert names(hand, "9s") == "Toitoi, Sanankou"
    assert names(hand, "9s", tsumo=True) == "Suuankou"


def test_a_replacement_tile_is_never_haitei():
    how = {"tsumo": True, "about_kan": True, "last_tile": True}
    assert names("123m456p78s11z [2222s]", "9s", **how) == "Rinshan Kaihou"


@pytest.mark.parametrize(
    ("hand", "tile", "best"),
    [
        ("223344m667788p9s", "9s", "Ryanpeikou"),
        ("111222333m789p9s", "9s", "Iipeikou, Junchan"),
        ("111222333m567p9s", "9s", "Sanankou"),
        ("12334m456p789s99s", "2m", "Pinfu"),
    ],
)
def test_the_reading_that_pays_most_is_taken(hand, tile, best):
    assert names(hand, tile) == best


@pytest.mark.parametrize(
    ("hand", "tile", "how", "fu"),
    [
        ("123456789m23p99s", "4p", {"tsumo": True}, 20),
        ("123456789m23p99s", "4p", {}, 30),
        ("123456789m12p99s", "3p", {}, 40),
        ("456789m23p99s [123m]", "4p", {}, 30),
        ("1133m5577p2244s1z", "1z", {"tsumo": True}, 25),
        # 20, with 10 for a closed ron, 8 for the pon, and 2 or 4 for the pair.
        ("12345678m999p11z", "9m", {"seat_wind": "S"}, 40),
        ("12345678m999p11z", "9m", {}, 50),
        ("234m11z55z (9999p) (1111s)", "5z", {}, 110),
    ],
)
def test_fu(hand, tile, how, fu):
    assert score(hand, tile, **how).fu == fu


def test_yakuman_add_up_and_leave_out_lesser_yaku_and_dora():
    result = score("555666z11z22z [777z]", "1z", indicators="5z")
    assert [each.name for each in result.yaku] == ["Daisangen", "Tsuuiisou"]
    assert (result.han, result.yakuman, result.points) == (26, 2, 96000)


@pytest.mark.parametrize(
    ("hand", "tile", "name"),
    [
        ("19m19p19s1234567z", "1m", "Kokushi Juusanmen"),
        ("111m333p555s888s9s", "9s", "Suuankou Tanki"),
        ("1112345678999p", "0p", "Junsei Chuuren Poutou"),
        ("9m111222333z [444z]", "9m", "Daisuushii"),
    ],
)
def test_only_mahjong_soul_counts_four_patterns_double(hand, tile, name):
    assert names(hand, tile) == name
    assert [score(hand, tile, variant=each).yakuman for each in ("tenhou", "majsoul")] == [1, 2]


def test_a_true_yakuman_comes_before_a_reading_with_more_han():
    hand, how = "2223334445556m", {"riichi": True, "indicators": "1m2m"}
    counted, true = score(hand, "7m", **how), score(hand, "6m", **how)
    assert (counted.han > 13, counted.yakuman, counted.limit) == (True, 0, "yakuman")
    assert (true.han, true.yakuman, true.points) == (13, 1, counted.points)


@pytest.mark.parametrize(
    ("how", "points", "payments"),
    [
        ({"seat_wind": "S"}, 3900, (4500, 0, 0)),
        ({}, 5800, (6400, 0, 0)),
        ({"seat_wind": "S", "tsumo": True}, 5200, (0, 2800, 1500)),
        ({"tsumo": True}, 7800, (0, 0, 2800)),
    ],
)
def test_payments_include_honba_and_points_do_not(how, points, payments):
    result = score("123456789m23p99s", "4p", honba=2, **how)
    assert result.points == points
    assert (result.from_discarder, result.from_dealer, result.from_others) == payments
