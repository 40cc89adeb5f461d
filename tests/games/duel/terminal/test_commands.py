"""The duel's own flags, through the real command line."""

import json
import os
from pathlib import Path

import pytest

import paipu
from paipu.cli.app import run
from paipu.games.duel import READY_DECKS, STARTER, read_cards
from tests.cli.running import paipu_command, refusal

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


@pytest.mark.parametrize(
    "command",
    ["hand", "deal", "play --log log", "simulate -n 2", "arena --bots random -n 2 --jobs 1"],
)
def test_every_command_says_once_which_columns_it_ignored(command, tmp_path):
    name, *rest = command.split()
    assert paipu_command(name, "duel", *rest, *FILES).err == ""
    rows = "".join(f"C{n},1,1,Bo,\n" for n in range(10))
    (tmp_path / "cards.csv").write_text("name,atk,hp,artist,empty\n" + rows)
    (tmp_path / "deck.txt").write_text("name,qty,id,why\n" + rows.replace(",1,", ",3,"))
    for again in ([], FILES[2:]):
        done = paipu_command(name, "duel", *rest, *FILES, *again)
        assert (done.status, done.err.splitlines()) == (
            0,
            [
                "paipu: cards.csv: columns ignored: 'artist'",
                "paipu: deck.txt: columns ignored: 'id', 'why'",
            ],
        )


@pytest.mark.parametrize(
    "command", ["play --seat 1", "simulate -n 1", "arena --bots random -n 1 --jobs 1"]
)
def test_repeated_heroes_and_decks_go_to_the_seats_in_order(command, tmp_path):
    for name, cards in (("a.txt", STARTER[:10]), ("b.txt", STARTER[10:20])):
        (tmp_path / name).write_text("".join(f"3 {card.name}\n" for card in cards))
    name, *rest = command.split()
    flags = ["--hero", "hunter", "--deck", "a.txt", "--deck", "b.txt", "--hero=priest"]
    done = paipu_command(name, "duel", *rest, *flags, "--log", "log")
    assert (done.status, done.err) == (0, "")
    state = next(paipu.read("log")).state_at(0)
    assert (state.side0.hero, state.side1.hero) == ("hunter", "priest")
    assert (set(state.side0.deck), set(state.side1.deck)) == (
        set(STARTER[:10]),
        set(STARTER[10:20]),
    )


def test_a_deck_given_once_in_play_is_not_the_bots(tmp_path):
    (tmp_path / "a.txt").write_text("".join(f"3 {card.name}\n" for card in STARTER[:10]))
    flags = ["--deck", "a.txt", "--hero", "召喚師", "--hero", "獵人", "--seed", 1, "--log", "log"]
    paipu_command("play", "duel", *flags)
    state = next(paipu.read("log")).state_at(0)
    assert (state.side0.hero, state.side1.hero) == ("summoner", "hunter")
    assert set(state.side0.deck) == set(STARTER[:10]) != set(state.side1.deck)


@pytest.mark.parametrize("command", ["hand", "deal", "play", "simulate"])
@pytest.mark.parametrize("decks", [("nope.txt", "deck.txt"), ("deck.txt", "nope.txt")])
def test_every_deck_that_is_named_is_read(command, decks):
    flags = ["--cards", "cards.csv", "--deck", decks[0], "--deck", decks[1]]
    assert "cannot read nope.txt" in refusal(command, "duel", *flags)


def test_hand_says_which_of_two_decks_it_shows(tmp_path):
    (tmp_path / "other.txt").write_text(Path("deck.txt").read_text())
    done = paipu_command("hand", "duel", *FILES, "--deck", "other.txt")
    assert done.status == 0 and "'other.txt' is used, and not 'deck.txt'" in done.err


def test_more_heroes_than_seats_are_refused():
    assert "3 times, but duel has 2 seats" in refusal("deal", "duel", *["--hero", "hunter"] * 3)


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
    with pytest.raises(paipu.PaipuError, match="one of 'classic', 'random', 'starter', or a list"):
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


CLASSIC = ["--rule", "pool=classic"]


def answer(*arguments):
    return json.loads(paipu_command(*arguments, "--json").out)


@pytest.mark.parametrize("flag", [["--hero", "hunter"], ["--deck", "猎人"]])
def test_hand_lists_a_heros_ready_made_deck(flag):
    shown = answer("hand", "duel", *CLASSIC, *flag)
    assert tuple(card["name"] for card in shown["cards"]) == READY_DECKS["hunter"]
    assert shown["label"] == "hunter's deck"
    assert "use --rule pool=classic" in refusal("hand", "duel", *flag)


def test_a_ready_made_deck_brings_its_hero_unless_another_is_given():
    def options(*flags):
        return paipu.game("duel").terminal().configure(dict(flags), {"pool": "classic"})[1]

    deck = list(READY_DECKS["priest"])
    assert options(("deck", "priest")) == {"deck": deck, "hero": "priest"}
    assert options(("deck", "priest"), ("hero", "hunter")) == {"deck": deck, "hero": "hunter"}
    assert options(("deck", "random")) == {"deck": "random"}


@pytest.mark.parametrize("name", ["hunter", "random"])
def test_a_file_comes_before_a_deck_of_the_same_name(name):
    Path("deck.txt").rename(name)
    assert answer("hand", "duel", *FILES[:3], name)["cards"][0]["name"] == "C0"


@pytest.mark.parametrize("command", ["simulate", "arena --bots random --jobs 1"])
def test_a_deck_has_one_label_in_every_command(command):
    label = answer("hand", "duel", *FILES)["label"]
    assert f"deck.txt ({label})" in paipu_command("hand", "duel", *FILES).out
    name, *rest = command.split()
    run = name, "duel", *rest, *FILES, "--deck", "random", "-n", 4, "--seed", 1
    text = paipu_command(*run, "--log", "log").out
    assert f") with deck.txt ({label})\n" in text and ") with random deck\n" in text
    rows = [row for row in answer(*run)["matchup"] if row["role"] is None]
    assert [row["label"] for row in rows] == [f"deck.txt ({label})", "random deck"]
    rates = {row["of"]: row["wins"] for row in answer("stats", "log")["win_rates"]}
    assert [rates[label], rates["random deck"]] == [row["wins"] for row in rows]


def test_two_people_at_one_keyboard_each_answer_the_mulligan_unseen():
    flags = "--rule", "mulligan=true", "--players", "Ann,Bo", "--hero", "hunter", "--log", "log"
    text = paipu_command("play", "duel", *flags, typed="swap 1 3\nkeep\n").out
    asked = text.split("--- Bo ---")[1].split("Bo> ")[0]
    assert "Type keep" in asked and "secret" not in asked and "swaps" not in asked
    assert [str(action) for _, action in next(paipu.read("log")).actions] == ["swap 1 3", "keep"]
