"""Each hand of a match as a deal."""

import pytest
from msgspec.structs import replace

import paipu
from tests.cli.running import paipu_command
from tests.games.riichi.terminal.scenes import GAME, table

ON = ("next",) * 4


def test_a_hands_dora_and_red_fives_are_measured_against_their_exact_means():
    made = table("5z")
    (deal,) = GAME.deals(made.rules, made.events)
    *_, dora, reds = deal.measures
    assert (dora.values, reds.values) == ([2, 0, 0, 1], [1, 0, 0, 0])
    assert dora.laws[0].mean == pytest.approx(13 * 4 / 135)
    assert reds.total.mean == pytest.approx(52 * 3 / 136)


def test_a_record_without_its_seed_is_the_same_deal_but_gives_no_wall():
    made = table("5z")
    events = [replace(made.events[0], origin="transcribed"), *made.events[1:]]
    (whole,), (typed,) = GAME.deals(made.rules, made.events), GAME.deals(made.rules, events)
    assert [deal.layout.places[-1] for deal in (whole, typed)] == [
        ("the dead wall", 14),
        ("the rest", 84),
    ]
    assert whole.key == typed.key and whole.shuffles != typed.shuffles


def test_an_abort_is_judged_by_the_hand_that_it_broke_off(tmp_path):
    log = tmp_path / "a.paipu"
    with table("1s", "tsumo", *ON, log=log) as made:
        made.abort("left", seat=1)
    figures = paipu_command("stats", log, "--json").json
    assert figures["deals"] == 2 and {test["deals"] for test in figures["aborts"]} == {1}
    assert paipu.audit(log).aborts[0].hands == 1


@pytest.mark.parametrize(("setup", "verdict"), [(None, "fine"), ({"wall": "0m 0p"}, "alarm")])
def test_a_wall_that_always_begins_with_red_fives_raises_an_alarm(tmp_path, setup, verdict):
    log = tmp_path / "a.paipu"
    paipu.write(log, [paipu.Table(GAME, seed=seed, setup=setup).record() for seed in range(60)])
    assert paipu_command("stats", log, "--json").json["verdict"] == verdict
