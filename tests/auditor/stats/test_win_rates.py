"""Win rates by the traits that a game reports."""

import json
import random

import pytest

import paipu
from paipu.auditor.corpus import batches
from paipu.auditor.stats import win_rates
from paipu.auditor.stats.win_rates import WinRates
from tests.cli.running import paipu_command

HOSTILE = ["<script>alert(1)</script>", "[red]x", "a\x1b[2Jb"]


def rates(*games):
    """Each game is its scores, and then each seat's cards."""
    total = WinRates()
    for scores, *cards in games:
        batch = WinRates()
        batch.add("game", [{"card": list(own)} for own in cards], (0, 1), scores)
        total.merge(batch)
    return total, {row.of: row for row in total.rows()}


def test_a_trait_counts_once_for_a_seat_and_a_draw_counts_half():
    _, rows = rates(((1, -1), "aab", "b"), ((0, 0), "a", "c"))
    assert {of: (r.games, r.wins, r.draws, r.win_rate.mean) for of, r in rows.items()} == {
        "a": (2, 1, 1, 0.75),
        "b": (2, 1, 0, 0.5),
        "c": (1, 0, 1, 0.5),
    }


def test_the_interval_holds_the_true_rate_where_both_seats_often_share_a_trait():
    chance, held = random.Random(1), 0
    for _ in range(200):
        games = [
            ((1, -1) if chance.random() < 0.7 else (-1, 1), "a", chance.choice("ab"))
            for _ in range(100)
        ]
        rate = rates(*games)[1]["a"].win_rate
        held += rate.low <= (0.5 + 0.5 * 0.7) / 1.5 <= rate.high
    assert 180 <= held <= 197  # intervals that took seats for samples would hold it every time


def test_only_so_many_traits_are_kept_and_each_has_all_its_games(monkeypatch):
    monkeypatch.setattr(win_rates, "MOST_TRAITS", 2)
    total, rows = rates(((1, -1), "a", "b"), ((1, -1), "c", "a"))
    assert {of: row.games for of, row in rows.items()} == {"a": 2, "b": 1}
    assert total.overflowed() == {"game": ["card"]}


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    path = tmp_path_factory.mktemp("win_rates") / "log"
    pool = [{"name": name, "attack": 1, "health": 1} for name in (*HOSTILE, *"abcdefghijklmnopqr")]
    pool.append({"name": "Giant", "attack": 30, "health": 30, "cost": 0, "keywords": ["charge"]})
    paipu.simulate("duel", games=150, seed=1, rules={"pool": pool}, log=path)
    return path


def stats(*arguments):
    return json.loads(paipu_command("stats", *arguments, "--json").out)["win_rates"]


def test_stats_finds_the_card_that_wins_games_for_any_number_of_jobs(log, monkeypatch):
    rows = stats(log)
    categories = list(dict.fromkeys(row["category"] for row in rows))
    assert categories == ["first turn", "hero", "deck", "card drawn"]
    best = next(row for row in rows if row["category"] == "card drawn")
    assert best["of"] == "Giant" and best["win_rate"]["low"] > 0.5
    monkeypatch.setattr(batches, "GAMES", 16)
    assert stats(log, "--jobs", 2) == rows


def test_a_chosen_player_has_only_their_own_seat_counted(log):
    rows = stats(log, "--player", "random-0")
    assert sum(row["games"] for row in rows if row["category"] == "hero") == 150


def test_names_stay_text_in_the_tables_and_the_plot(log, tmp_path):
    text = paipu_command("stats", log, "--report", tmp_path / "r.html").out
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "the best 10 and worst 10 of 22" in text and "games are independent" in text
    assert "\x1b" not in text + page and "<script" not in page
    assert page.count("&lt;script&gt;") == page.count(r"a\x1b[2Jb") == 2
    assert page.count("<circle") == 2 + 3 + 1 + 22
