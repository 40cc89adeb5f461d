"""Payments, drawn hands, and the course of a match."""

import pytest

import paipu
from paipu.games.riichi.rules.endings import results
from paipu.games.riichi.rules.walls import full_set
from paipu.games.riichi.tiles import TERMINALS_AND_HONOURS, parse_tiles
from tests.games.riichi.tables import (
    IDLE,
    SCATTERED,
    arranged,
    next_hand,
    play,
    result,
    run_down,
)

READY = "23m555z234567p11s"  # 1,300 on a ron, or 2,000 for the dealer
EVEN = (25000,) * 4


def won_by(winner, round_, points=EVEN, rules=None, **setup):
    """A hand that ends at the first discard that `winner` does not make itself."""
    hands = [READY if seat == winner else None for seat in range(4)]
    deals = winner == round_ % 4
    table = arranged(hands, "2z 1m" if deals else "1m", rules, round=round_, points=points, **setup)
    return play(table, *["2z"] * deals, "1m", "ron")


def drawn(ready, **setup):
    shapes = iter(["111222333444m5m", "666777888999m5m", "111222444555z6z"])
    return run_down(arranged([next(shapes) if n in ready else None for n in range(4)], **setup))


def test_a_honba_adds_three_hundred_and_the_winner_takes_the_sticks():
    assert result(won_by(1, 0, honba=2, sticks=3)).payments == (-1900, 4900, 0, 0)
    table = arranged([None, READY, None, None], "2z 4z 4z 4z 2z 1m", honba=2)
    play(table, "2z", "4z", "4z", "4z", "2z", "tsumo")
    assert result(table).payments == (-1200, 2600, -700, -700)


@pytest.mark.parametrize(
    ("ready", "payments"),
    [
        ((1,), (-1000, 3000, -1000, -1000)),
        ((0, 1), (1500, 1500, -1500, -1500)),
        ((1, 2, 3), (-3000, 1000, 1000, 1000)),
    ],
)
def test_those_not_ready_pay_three_thousand_and_a_ready_dealer_stays(ready, payments):
    table = drawn(ready)
    assert result(table).payments == payments
    assert [bool(hand) for hand in result(table).hands] == [seat in ready for seat in range(4)]
    view = next_hand(table)
    assert (view.round, view.honba) == (0 if 0 in ready else 1, 1)


def test_nagashi_mangan_is_paid_as_a_tsumo_in_place_of_the_three_thousand():
    hands = ["234567m234567p8m", *IDLE]
    rest = list(full_set(False))
    for tile in parse_tiles(" ".join([*hands, "3z 3z"])):
        rest.remove(tile)
    outer = [tile for tile in rest if tile in TERMINALS_AND_HONOURS]
    inner = [tile for tile in rest if tile not in TERMINALS_AND_HONOURS] + outer[18:]
    wall = [(outer if turn % 4 == 0 else inner).pop(0) for turn in range(70)]
    table = run_down(arranged(hands, " ".join(map(str, wall)), honba=1))
    assert (result(table).draw, result(table).payments[0]) == ("nagashi_mangan", 12000)


def fed_dragons(wall, hand="556677z1122m124z", **rules):
    """Seat 0 feeds seat 1 its third dragon pon. Then seat 2 draws the first tile of `wall`."""
    hands = ["567z3456789m199p", hand, None, None]
    table = arranged(hands, f"9m 8m 8m 8m 7m 7m 7m {wall}", rules, honba=1, indicators="4s")
    first, second, third = [str(tile) for tile in parse_tiles(hand)[-3:]]
    play(table, "5z", "pon", first, "8m", "8m", "6z", "pon", second, "7m", "7m", "7z", "pon", third)
    return table


def test_the_feeder_of_the_last_dragon_pays_half_of_a_ron_and_the_honba():
    table = play(fed_dragons("1m"), "1m", "ron")
    assert (result(table).payments, result(table).wins[0].liable) == ((-16300, 32300, -16000, 0), 0)


@pytest.mark.parametrize(
    ("variant", "payments"),
    [("tenhou", (-64300, 64300, 0, 0)), ("majsoul", (-48300, 64300, -8000, -8000))],
)
def test_under_mahjong_souls_rules_liability_covers_only_its_own_yakuman(variant, payments):
    table = fed_dragons("6m 6m 6m 1z", "556677z1122z123m", variant=variant)
    assert result(play(table, "6m", "6m", "6m", "tsumo")).payments == payments


@pytest.mark.parametrize(("winner", "following"), [(0, (0, 3)), (1, (1, 0))])
def test_the_dealer_stays_after_winning_and_only_then_do_honba_grow(winner, following):
    view = next_hand(won_by(winner, 0, honba=2))
    assert (view.round, view.honba, view.hand_number) == (*following, 2)


def test_after_a_hand_is_called_off_the_dealer_stays_even_at_the_very_end():
    hands = [None, None, None, SCATTERED]
    table = arranged(hands, round="S4", sticks=1, points=[40000, 20000, 20000, 19000])
    view = next_hand(play(table, "nine terminals"))
    assert (view.round, view.honba, view.sticks) == (7, 1, 1)


def test_the_next_hand_waits_until_every_seat_has_read_the_result():
    table = play(won_by(1, 0), (2, "next"), (0, "next"), (3, "next"))
    assert (table.view(None).phase, table.view(None).reading) == ("hand_over", (1,))
    assert play(table, "next").view(None).result is None


@pytest.mark.parametrize(
    ("length", "round_", "winner", "points", "over"),
    [
        ("hand", 0, 0, EVEN, True),
        ("south", 0, 1, (1200, 25000, 25000, 25000), True),
        ("south", 0, 1, (1300, 25000, 25000, 25000), False),
        ("south", 6, 0, (40000, 20000, 20000, 20000), False),
        ("south", 7, 0, (28700, 25000, 25000, 21300), True),
        ("south", 7, 0, (28600, 25000, 25000, 21400), False),
        ("south", 7, 3, (25000, 25000, 22000, 28000), True),
        ("south", 7, 3, (20000, 30000, 22000, 28000), False),  # the tie goes to seat 1
        ("south", 8, 1, (25000, 29000, 25000, 21000), True),
        ("south", 10, 0, EVEN, False),
        ("south", 11, 0, EVEN, True),
        ("east", 3, 0, (30000, 25000, 25000, 20000), True),
        ("east", 3, 0, EVEN, False),
        ("east", 7, 0, EVEN, True),
    ],
)
def test_when_a_match_ends(length, round_, winner, points, over):
    assert won_by(winner, round_, points, {"length": length}).over == over


def test_sticks_left_over_go_to_the_first_and_scores_are_the_change_in_points():
    table = drawn((1, 2), round="S4", sticks=2, points=[20000, 30000, 30000, 18000])
    view = table.view(None)
    assert (view.points, view.places) == ((18500, 33500, 31500, 16500), (3, 1, 2, 4))
    assert table.scores == (-1500, 3500, 1500, -1500)


def test_the_result_rounds_halves_up_and_the_first_makes_it_sum_to_zero():
    assert results((19500, 27700, 51000, 1800)) == (-20, 8, 60, -48)
    assert results((25000,) * 4) == (35, 5, -15, -25)


def test_an_excerpt_stops_after_its_hands_and_leaves_the_sticks():
    table = drawn((1,), sticks=1, excerpt=True)
    assert (table.over, table.view(None).sticks, table.view(None).results) == (True, 1, None)


def test_each_hand_has_a_wall_of_its_own():
    table = run_down(paipu.Table("riichi", seed=1))
    first = table.state.wall
    next_hand(table)
    assert table.state.wall != first
