"""`paipu arena`, and `paipu replay --review`."""

import sys
from pathlib import Path

import pytest

import paipu
from tests.cli.running import paipu_command, refusal
from tests.games.doudizhu.rules.test_rules import SETUP

MINE = """
class Bot:
    def choose(self, view, legal):
        print("thinking")
        return legal[-1] if view.seat else 1 / 0
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a user's bot in it."""
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    sys.modules.pop("mine", None)


def test_the_arena_reports_each_bot_by_role_and_logs_the_games(log):
    asked = ("arena", "duel", "--bots", "random,aggro", "-n", 6, "--seed", 1, "--jobs", 1)
    lines = paipu_command(*asked, "--log", log).out.splitlines()
    assert "6 games on 3 deals, from seed 1" in lines[0]
    assert [line.split()[0] for line in lines[2:6]] == ["aggro", "first", "second", "random"]
    assert lines[2].endswith(" -") and "takes at least 20 deals" in lines[-2]
    assert paipu_command("audit", log).status == 0
    winds = paipu_command("arena", "mahjong", "--bots", "random", "-n", 1, "--lang", "zh").out
    assert [line.split()[0] for line in winds.splitlines()[3:7]] == ["东（庄）", "南", "西", "北"]
    assert "先手" in paipu_command(*asked, "--lang", "zh").out
    best = paipu_command(*asked, "--json").json["standings"][0]
    assert (best["bot"], best["role"], best["games"]) == ("aggro", None, 6)
    assert best["win_rate"]["low"] < best["win_rate"]["mean"] <= best["win_rate"]["high"]


@pytest.mark.parametrize("name", ["mine:Bot", "mine.py:Bot", "./mine.py:Bot"])
def test_a_bot_in_the_working_folder_plays_and_its_forfeits_are_told(folder, name):
    asked = ("arena", "duel", "--bots", f"{name},random", "-n", 4, "--seed", 1, "--jobs", 1)
    outcome = paipu_command(*asked)
    assert outcome.status == 0 and f"{name} forfeited 2 of 4" in outcome.out
    assert "game 3: it raised ZeroDivisionError: division by zero (mine.py, line 5)" in outcome.out
    assert [each["number"] for each in paipu_command(*asked, "--json").json["forfeits"]] == [1, 3]


def test_a_mistaken_bot_is_named():
    assert "no bot 'wise'" in refusal("arena", "duel", "--bots", "wise,rule")
    assert "'absent:Bot'" in refusal("arena", "duel", "--bots", "absent:Bot,rule")


@pytest.fixture
def blunder(log):
    """At move 8, seat 0 could go out, and plays a lone ace."""
    with paipu.Table("doudizhu", setup=SETUP, seed=1, log=log) as table:
        for move in "bid 3,3456789TJQKA,pass,pass,BR,pass,pass,A".split(","):  # noqa: SIM905
            table.act(table.to_act[0], move)
        table.abort("enough")
    return log


def test_a_review_shows_where_the_bot_would_have_played_otherwise(blunder):
    asked = ("replay", blunder, "--reviewer", "search@30", "--seat", 0)
    out = paipu_command(*asked).out
    assert "search@30 prefers: AA2222" in out and "of 4 choices" in out
    review = paipu_command(*asked, "--json").json["review"]
    assert review["choices"] == 4 and {"number": 8, "action": "AA2222"} in review["otherwise"]


def test_a_review_is_by_the_search_bot_unless_told(blunder, monkeypatch):
    monkeypatch.setattr(paipu.game("doudizhu").bots()["search"], "usual_effort", 10)
    assert paipu_command("replay", blunder, "--review", "--json").json["review"]["bot"] == "search"


@pytest.mark.parametrize("game", ["doudizhu", "duel"])
def test_a_bot_that_leaves_nothing_to_chance_agrees_with_its_own_game(log, game):
    paipu.simulate(game, seed=1, bots="rule", log=log)
    review = paipu_command("replay", log, "--reviewer", "rule", "--json").json["review"]
    assert review["choices"] > 10 and review["otherwise"] == []


def test_a_reviewer_that_fails_is_reported_with_the_move(folder, blunder):
    outcome = paipu_command("replay", blunder, "--reviewer", "mine:Bot")
    assert outcome.status == 2 and "failed at move 1: ZeroDivisionError" in outcome.err


def test_a_users_bot_also_plays_in_bulk_and_against_a_person(folder, log):
    assert paipu_command("simulate", "duel", "-n", 1, "--bots", "rule,mine:Bot").status == 0
    asked = ("play", "doudizhu", "--seed", 3, "--bots", "mine:Bot", "--log", log)
    assert "mine:Bot-1 bids 3" in paipu_command(*asked, typed="pass\n").out
    assert "name it again with --bots" in refusal("play", "--resume", log)
    assert paipu_command("play", "--resume", log, "--bots", "mine:Bot").status == 0


def test_a_users_bot_that_raises_is_named_with_its_line(folder, log):
    told = "the bot mine:Bot raised ZeroDivisionError: division by zero (mine.py, line 5)"
    bulk = paipu_command("simulate", "duel", "-n", 1, "--bots", "mine:Bot,rule")
    asked = ("play", "duel", "--seat", 1, "--bots", "mine:Bot", "--log", log)
    for outcome in (bulk, paipu_command(*asked, typed="1\nend\n")):
        assert outcome.status == 2 and told in outcome.err


def test_what_a_users_bot_prints_stays_out_of_the_json(folder):
    outcome = paipu_command("simulate", "duel", "-n", 1, "--bots", "rule,mine:Bot", "--json")
    assert outcome.json["games"] == 1 and "thinking" in outcome.err


def test_a_hint_comes_from_search_where_the_rules_are_compiled(log, monkeypatch):
    bots = paipu.game("doudizhu").bots()
    monkeypatch.setattr(bots["search"], "choose", lambda self, view, legal: legal[2])
    monkeypatch.setattr(bots["rule"], "choose", lambda self, view, legal: legal[1])
    out = paipu_command("play", "doudizhu", "--seed", 3, "--log", log, typed="hint\n").out
    assert f"Hint: bid {2 if paipu.BACKEND == 'compiled' else 1}" in out


def test_a_users_bot_that_exits_is_named_too(folder):
    Path("quitter.py").write_text(
        "class Bot:\n    def choose(self, view, legal):\n        exit(1)\n"
    )
    told = "the bot quitter.py:Bot raised SystemExit: 1"
    assert told in refusal("simulate", "duel", "-n", 1, "--bots", "quitter.py:Bot")


def test_a_rule_that_is_true_or_false_says_so():
    assert "it is true or false" in refusal("simulate", "mahjong", "--rule", "flowers=no")
