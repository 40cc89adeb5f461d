"""Every command that reads a store treats its games in play alike."""

from pathlib import Path

import pytest

import paipu
from tests.cli.running import paipu_command, refusal
from tests.log.stores.test_stores import fill


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club").mkdir()
    return "club/games.db"


@pytest.mark.parametrize(
    "command", ["audit", "stats", "import -o out.paipu", "export -o out.jsonl --force"]
)
def test_games_in_play_are_withheld_with_a_word_unless_asked_for(store, command):
    fill(store, 2, 1)
    asked = [*command.split(), store]
    assert "Withheld 1 game still in play" in paipu_command(*asked).out
    for more, counts in [([], (2, 1)), (["--live"], (3, 0))]:
        Path("out.paipu").unlink(missing_ok=True)
        answer = paipu_command(*asked, *more, "--json").json
        assert (answer["games"], answer["withheld"]) == counts


@pytest.mark.parametrize("command", ["audit", "stats"])
def test_a_page_says_that_games_were_withheld(store, command, tmp_path):
    fill(store, 2, 1)
    for more in ([], ["--live"]):
        paipu_command(command, store, "--report", "page.html", *more)
        assert ("Withheld 1 game" in (tmp_path / "page.html").read_text("utf-8")) == (not more)


def test_a_game_in_play_is_imported_unfinished_and_has_a_deal_but_no_result(store, log):
    done, going = fill(store, 1, 2)
    assert paipu_command("import", store, "--live", "-o", log).status == 0
    assert [(game.id, game.over) for game in paipu.read(log)] == [
        (name, name in done) for name in done + going
    ]
    finished, live = (paipu_command("stats", store, "--json", *on).json for on in ([], ["--live"]))
    assert live["deals"] == finished["deals"] + 2
    assert (live["seats"], live["aborted"]) == (finished["seats"], 0)


def test_finding_nothing_says_that_games_were_withheld(store):
    _, [going] = fill(store, 0, 1)
    assert "no finished games; --live would read 1 game" in refusal("stats", store)
    for command in ("audit", "stats", "export"):
        assert "--live would read 1 game" in refusal(command, store, "--game", going)


def test_replay_says_so_of_a_store_in_a_folder(store):
    fill(store, 1, 1)
    assert "Withheld 1 game" in paipu_command("replay", "club").err
