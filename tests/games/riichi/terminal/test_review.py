"""What `replay --review` says that discards cost."""

import pytest

from tests.cli.running import paipu_command
from tests.games.riichi.terminal.scenes import HANDS, table


@pytest.fixture
def reviewed(tmp_path):
    def review(wall, *moves, options=("--json",), **setup):
        table(wall, *moves, log=tmp_path / "match.paipu", **setup).close()
        outcome = paipu_command("replay", tmp_path / "match.paipu", "--review", *options)
        return outcome.json["review"] if "--json" in options else outcome.out

    return review


def test_a_narrower_wait_costs_tiles(reviewed):
    review = reviewed("5s", "2s")  # 3s 5s waits on four tiles, and 2s 3s on eight
    (discard,) = review["discards"]
    assert (discard["useful"], discard["best"], discard["best_useful"]) == (4, ["5s"], 8)
    assert (discard["shanten_lost"], discard["useful_lost"]) == (0, 4)
    assert review["otherwise"] == [{"number": 1, "action": "discard 5s"}]


def test_breaking_a_set_costs_shanten_and_its_tiles_are_not_compared(reviewed):
    review = reviewed("5z", "2m")
    (discard,), (totals,) = review["discards"], review["players"]
    assert (discard["shanten_lost"], discard["useful_lost"]) == (1, None)
    assert (totals["best"], totals["shanten_lost"], totals["useful_lost"]) == (0, 1, 0)


def test_only_tiles_that_the_seat_could_see_are_left_out(reviewed):
    """An indicator, a discard and a called one each count once; another's hand does not."""
    hands = [HANDS[0], HANDS[1], "258m369p56s12345z", "369m147p14s12346z"]
    moves = "5z", "4s", "chi", "1z", "1s", "6z"
    review = reviewed("5z 4s 1s 6z", *moves, hands=hands, indicators="1s")
    assert [each["useful"] for each in review["discards"] if each["seat"] == 0] == [7, 5]


def test_a_tile_that_a_call_bars_is_never_the_best(reviewed):
    hands = [HANDS[0], "234s11m456m789p56z", *HANDS[2:]]
    review = reviewed("1s", "1s", "chi 123s", "1m", hands=hands)
    assert review["discards"][1]["best"] == ["6z", "5z"]


def test_forced_discards_are_not_judged_and_folds_are_marked(reviewed):
    review = reviewed("5z 6z 6z 6z 9p", "riichi 5z", "7z", "6z", "6z", "9p")
    assert [each["seat"] for each in review["discards"]] == [0, 1, 2, 3]
    assert [each["worse_against_riichi"] for each in review["players"][:2]] == [0, 1]


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "→ costs 4 tiles: ready on 4; 5s leaves 8"),
        ("zh", "→ 少 4 张：听 4 张；打 五索 则 8 张"),
    ],
)
def test_the_cost_follows_the_discard_and_a_summary_the_match(reviewed, lang, words):
    lines = reviewed("5s 6z", "2s", "6z", options=("--seat", 0, "--lang", lang)).splitlines()
    assert [line.strip() for line in lines if "→" in line] == [words]
    assert ["[red]Ann", "1", "0", "(0%)", "0", "4", "0"] in [line.split() for line in lines]


def test_a_named_bot_reviews_instead(reviewed):
    review = reviewed("5z", "2m", options=("--reviewer", "rule", "--json"))
    assert review["bot"] == "rule" and review["otherwise"][0]["action"].endswith("5z")
