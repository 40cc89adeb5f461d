import io
from types import SimpleNamespace

import pytest
from rich.console import Console

import paipu
from paipu.core.model.json_data import to_data
from tests.cli.running import paipu_command, refusal
from tests.games.doudizhu.house_tables import after, with_wild

TERMINAL = paipu.game("doudizhu").terminal()


def picture(table, seat, lang="en"):
    page = io.StringIO()
    Console(file=page, width=80).print(TERMINAL.table(table.view(seat), "ABC", lang))
    return page.getvalue()


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        (["classic"], {}),
        (["Happy"], {"landlord": "rob", "doubling": True, "showing": True}),
        (["癞子"], {"landlord": "rob", "doubling": True, "showing": True, "wild": True}),
        (["wild", "--rule", "landlord=bid"], {"doubling": True, "showing": True, "wild": True}),
    ],
)
def test_a_mode_sets_the_rule_options(arguments, rules, tmp_path):
    paipu_command(
        "simulate", "doudizhu", "--games", 1, "--log", tmp_path / "log", "--mode", *arguments
    )
    assert next(paipu.read(tmp_path / "log")).rules == paipu.game("doudizhu").rules_type(**rules)


def test_an_unknown_mode_is_told_the_known_ones():
    assert "classic, happy, wild" in refusal("play", "doudizhu", "--mode", "fun")


def test_a_person_calls_doubles_and_shows():
    arguments = "play", "doudizhu", "--mode", "happy", "--bots", "random", "--seed", 1
    told = paipu_command(*arguments, typed="call\nrob\n4\n明牌\n").out
    for words in (
        "Moves: pass · call",
        "Player 0 doubles ×4;",
        "first type show",
        "Player 0 shows: ",
    ):
        assert words in told


def test_wild_cards_are_marked_in_the_hand_and_on_the_table():
    table = with_wild("3", "show,AAAA", showing=True)
    assert "│3 │3 │3 │8 │" in picture(table, 1)
    assert "│W │W │W │  │" in picture(table, 1)
    assert "│癞│癞│癞│  │" in picture(table, 1, "zh")
    assert "3=A" in picture(table, 1)
    assert "shown: R B ♠2" in picture(table, 2)


def test_the_result_shows_each_multiplier_and_the_cap():
    moves = "double,pass,double 4,show,AAAA,pass,pass,456789TJQK,pass,pass,2222,pass,pass,BR"
    shown = picture(with_wild("3", moves, showing=True, doubling=True, cap=500), 1)
    words = " ".join(shown.replace("│", " ").split())
    assert "bid 1 · shown ×2 · soft bombs ×2 · bombs ×16 · spring ×2" in words
    assert "capped at 500" in words
    assert "landlord, double " in words and "peasant, no double" in words


def test_a_table_can_turn_the_counter_off():
    assert "unseen: " in picture(after("bid 3"), 1)
    assert "unseen: " not in picture(after("bid 3", counter=False), 1)


@pytest.mark.parametrize("at_a_server", [False, True])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [("32", "33*3"), ("3♦ 2♠", "33*3 ♦3♠2"), ("33", "33"), ("45672", "45672"), ("?!", "?!")],
)
def test_cards_that_make_only_one_play_may_be_typed_as_they_are(typed, meant, at_a_server):
    view = with_wild("2", "").view(0)
    assert (
        TERMINAL.expand(typed, SimpleNamespace(**to_data(view)) if at_a_server else view) == meant
    )


def test_hand_lists_the_plays_with_wild_cards():
    listed = paipu_command("hand", "doudizhu", "3339", "--wild", 9, "--over", "R", "--json").json
    assert listed["plays"] == [{"play": "3333*3", "kind": "soft bomb"}]
    assert "--wild 9" in refusal("hand", "doudizhu", "3339", "--rule", "wild=true")
