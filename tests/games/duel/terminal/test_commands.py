"""The duel's own flags, through the real command line."""

import json
import os
from pathlib import Path

import pytest

import paipu
from paipu.cli.app import run
from paipu.games.duel import STARTER, read_cards
from tests.cli.running import paipu_command

FILES = ["--cards", "cards.csv", "--deck", "deck.txt"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text(
        "name,atk,hp\n" + "".join(f"C{n},{n},1\n" for n in range(10))
    )
    (tmp_path / "deck.txt").write_text("".join(f"3 C{n}\n" for n in range(10)))


def test_hand_checks_a_deck_against_a_pool(capsys):
    assert run(["hand", "duel", *FILES, "--json"]) == 0
    curve = json.loads(capsys.readouterr().out)["curve"]
    assert list(curve.values()) == [3, 6, 6, 6, 6, 3, 0, 0, 0, 0, 0]


def test_hand_says_which_columns_it_ignored(tmp_path, capsys):
    assert run(["hand", "duel", *FILES]) == 0
    assert "ignored" not in capsys.readouterr().out
    rows = "".join(f"C{n},1,1,Bo,\n" for n in range(10))
    (tmp_path / "cards.csv").write_text("name,atk,hp,artist,empty\n" + rows)
    (tmp_path / "deck.txt").write_text("name,qty,id,why\n" + rows.replace(",1,", ",3,"))
    assert run(["hand", "duel", *FILES]) == 0
    assert capsys.readouterr().out.splitlines()[-2:] == [
        "Columns ignored in cards.csv: 'artist'",
        "Columns ignored in deck.txt: 'id', 'why'",
    ]


def test_a_sheet_pasted_with_its_code_fence_reads_the_same(tmp_path):
    (tmp_path / "pasted.csv").write_text(f"```csv\n{Path('cards.csv').read_text()}```\n")
    assert read_cards("pasted.csv") == read_cards("cards.csv")


def test_hand_reads_pipes(capsys):
    arguments = []
    for flag, name in zip(FILES[::2], FILES[1::2], strict=True):
        reader, writer = os.pipe()
        os.write(writer, Path(name).read_bytes())
        os.close(writer)
        arguments += [flag, f"/dev/fd/{reader}"]
    assert run(["hand", "duel", *arguments]) == 0
    assert "A legal deck: 30 cards" in capsys.readouterr().out


def test_hand_names_the_place_of_a_fault(capsys):
    assert run(["hand", "duel", "--deck", "deck.txt"]) == 2
    assert "deck.txt, line 1: unknown card 'C0'" in capsys.readouterr().err


def test_simulate_plays_with_the_files_and_the_hero():
    assert run(["simulate", "duel", "--games", "1", *FILES, "--hero", "猎人", "--log", "log"]) == 0
    view = next(paipu.read("log")).view_at(0, 0)
    assert (view.heroes[0].name, view.hand[0].name[0]) == ("hunter", "C")


@pytest.mark.parametrize(("typed", "hero"), [("猎人", "hunter"), ("Pastor", "priest")])
def test_a_person_chooses_a_hero_by_any_of_its_names(typed, hero):
    paipu_command("play", "duel", "--bots", "random", "--log", "log", typed=f"{typed}\n")
    assert next(paipu.read("log")).view_at(0, 0).heroes[0].name == hero


def test_a_deck_is_checked_against_the_pool_that_a_rule_gives(capsys):
    pool = json.dumps(read_cards("cards.csv"))
    assert run(["deal", "duel", "--rule", f"pool={pool}", "--deck", "deck.txt"]) == 0
    assert run(["deal", "duel", "--rule", "pool=random", "--deck", "deck.txt"]) == 2
    assert "cannot be chosen from the random pool" in capsys.readouterr().err
    assert run(["deal", "duel", "--rule", "pool=starter", "--cards", "cards.csv"]) == 2
    assert "both give the pool" in capsys.readouterr().err


def test_a_pool_may_be_cards_but_never_the_name_of_a_file():
    table = paipu.Table("duel", rules={"pool": STARTER[:10]}, seed=1)
    assert set(table.view(0).hand) <= set(STARTER[:10])
    with pytest.raises(paipu.PaipuError, match="one of 'random', 'starter', or a list"):
        paipu.Table("duel", rules={"pool": "cards.csv"})


def test_hostile_names_stay_text_and_outlive_their_file(tmp_path, capsys):
    names = ["=1+1", "[red]x", "[/]", "a\x1b[2Jb", "x # {y}; |z", "\u202eq"]
    names += ['"', "]", "= 1", "* sat"]
    cards = [{"name": name, "attack": 1, "health": 1} for name in names]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    assert run(["hand", "duel", "--cards", "cards.json"]) == 0
    assert run(["simulate", "duel", "-n", "1", "--cards", "cards.json", "--log", "log"]) == 0
    (tmp_path / "cards.json").unlink()
    assert run(["replay", "log", "--step"]) == 0
    shown = capsys.readouterr().out
    assert all(name in shown for name in ("=1+1", "[red]x", "[/]", r"a\x1b[2Jb"))
    for form in ("text", "jsonl"):
        assert run(["export", "log", "--to", form, "-o", form]) == 0
        assert run(["import", form, "-o", f"{form}.paipu"]) == 0
        assert next(paipu.read(f"{form}.paipu")).digest == next(paipu.read("log")).digest
        shown += (tmp_path / form).read_text(encoding="utf-8")
    assert "\x1b" not in shown and "\u202e" not in shown
