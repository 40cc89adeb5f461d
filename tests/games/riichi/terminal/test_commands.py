"""Riichi at the prompt: `deal`, `play` and `replay`."""

from unittest.mock import Mock

import pytest

import paipu
from paipu.cli.play.remote import RemoteGame
from paipu.core.model.json_data import to_data
from paipu.games.riichi.rules.events import ResultRead
from tests.cli.running import paipu_command, refusal
from tests.games.riichi.terminal.scenes import GAME, NAMES, play, table

TO_TSUMO = "5z 6z 6z 6z 9p 5z 5z 9p 1s"  # seat 0 draws 5z, 9p and then its 1s


@pytest.fixture
def log(tmp_path):
    return tmp_path / "match.paipu"


def resumed(log, typed, *options):
    table(TO_TSUMO, log=log).close()
    bots = () if "all" in options else ("--bots", f"{__name__}:Idle")
    return paipu_command("play", "--resume", log, *options, *bots, typed=typed).out


class Idle:
    """Discards what it draws, and claims nothing."""

    def __init__(self, seed):
        pass

    def choose(self, view, legal):
        return legal[0] if view.drawn is None else GAME.parse(str(view.drawn))


def test_a_verbose_deal_lists_the_wall_in_the_order_it_is_taken():
    dealt = paipu_command("deal", "riichi", "--seed", 1, "-v", "--json").json
    assert [len(hand) for hand in dealt["hands"]] == [14, 13, 13, 13]
    assert [len(part) for part in dealt["wall"].values()] == [70, 4, 5, 5]
    assert dealt["wall"]["draws"][0] == str(paipu.Table("riichi", seed=1).view(0).drawn)
    assert dealt["indicators"] == dealt["wall"]["indicators"][:1]


def test_after_riichi_a_person_is_asked_only_to_win_and_to_go_on(log):
    out = resumed(log, "r d\nwin\nn\n", "--seat", 0)
    _, riichi, win, result, _ = out.split("Ann> ")
    assert "discards the drawn 9p" in riichi and "Moves: discard 1s · tsumo" in riichi
    assert "tsumo on 1s" in win and "Moves: next" in win and "East 1, 1 honba" not in win
    assert "East 1, 1 honba" in result and GAME.describe(ResultRead(1), "en", NAMES) not in out


def test_a_riichi_is_offered_though_there_are_too_many_moves_to_list(log):
    assert "Moves: riichi 5z\n" in resumed(log, "", "--seat", 0)


def test_people_at_one_keyboard_read_a_result_together(log):
    table("1s", "tsumo", log=log).close()
    out = paipu_command("play", "--resume", log, "--seat", "all", typed="next\n").out
    result, after = out.split("Ann> next")
    assert "Moves: next" in result and "Moves: next" not in after
    assert "East 1 · 1 honba" in after


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("d", "5z"), ("Ｒ 3m", "riichi 3m"), ("立直 摸切", "riichi 5z"), ("N", "N"), ("ron", "ron")],
)
def test_shorthand_is_spelled_out(typed, meant):
    assert GAME.terminal().expand(typed, table("5z").view(0)) == meant


def test_at_a_server_too_the_forced_discard_is_made_without_asking():
    made = table(TO_TSUMO, "riichi 5z", "6z", "6z", "6z")
    legal = [str(action) for action in made.legal(0)]
    client = Mock(**{"at_table.return_value": {"turn": 7}})
    remote = RemoteGame(client, "riichi", "en", None)
    remote._screen.use_terminal_of(GAME)
    update = {"view": to_data(made.view(0)), "turn": 7, "players": []}
    remote._ask(update | {"legal": legal, "labels": legal})
    client.at_table.assert_called_with("/actions", {"action": "discard 9p", "turn": 7})


@pytest.fixture
def three_hands(log):
    """Two wins for the dealer, and the start of a third hand."""
    again = {"hands": ["123m406p789s99m23s"], "wall": "5z 4s"}
    with table("1s", "tsumo", log=log, later=[again]) as made:
        play(made, "5z", "4s", "ron", "next", "next", "next", "next")
    return log


def test_a_replay_draws_the_end_of_each_hand_and_says_nothing_of_next(three_hands):
    out = paipu_command("replay", three_hands).out
    first, second, third = out.split("\nHand ")[1:]
    assert first.startswith("1: East 1\n") and "Ann: tsumo on 1s" in first
    assert second.startswith("2: East 1, 1 honba\n") and "Ann: ron on 4s" in second
    assert [part.count("╭") for part in (first, second, third)] == [1, 1, 1]
    assert GAME.describe(ResultRead(1), "en", NAMES) not in out


@pytest.mark.parametrize("name", ["2", "e1-1", "East 1, 1 honba", "东1局1本场"])
def test_a_hand_is_picked_by_its_number_or_name(three_hands, name):
    out = paipu_command("replay", three_hands, "--hand", name).out
    assert "ron on 4s" in out and out.count("\nHand ") == 1


def test_json_gives_every_hand_and_the_moves_of_the_chosen_one(three_hands):
    shown = paipu_command("replay", three_hands, "--hand", 2, "--json").json
    hand, numbers = shown["hands"][1], [move["number"] for move in shown["moves"]]
    assert (len(shown["hands"]), hand["title"], hand["first_move"]) == (3, "East 1, 1 honba", 5)
    assert (numbers[0], numbers[-1]) == (hand["first_move"], hand["last_move"])


def test_by_hand_shows_results_without_moves(three_hands):
    out = paipu_command("replay", three_hands, "--by-hand", "--seat", 2).out
    assert out.count("─ Riichi ·") == 3 and "discards" not in out


def test_stepping_goes_from_hand_to_hand(three_hands, monkeypatch):
    typed = iter(["n", "S9", "p", "3"])
    monkeypatch.setattr("paipu.cli.terminal.keyboard.is_interactive", lambda: True)
    monkeypatch.setattr("paipu.cli.terminal.keyboard.read_line", lambda prompt: next(typed))
    out = paipu_command("replay", three_hands, "--step").out
    assert [part[0] for part in out.split("\nHand ")[1:]] == ["1", "2", "1", "3"]
    assert "there is no hand 's9'" in out


def test_a_hand_that_is_not_there_is_refused(three_hands, tmp_path):
    assert "from 1 (E1-0) to 3 (E1-2)" in refusal("replay", three_hands, "--hand", "S4")
    assert "--at is from 5 to" in refusal("replay", three_hands, "--hand", 2, "--at", 1)
    paipu.simulate("doudizhu", games=1, seed=1, log=tmp_path / "other.paipu")
    assert "this is not one" in refusal("replay", tmp_path / "other.paipu", "--by-hand")
