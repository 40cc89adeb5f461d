import pytest

import paipu
from paipu import PaipuError
from paipu.core.bots import RandomBot


def test_the_summary_adds_up_the_logged_games(tmp_path):
    summary = paipu.simulate("doudizhu", games=30, seed=1, log=tmp_path / "log")
    records = list(paipu.read(tmp_path / "log"))
    by_seat = list(zip(*(record.scores for record in records), strict=True))
    assert summary.games == len({record.id for record in records}) == 30
    assert summary.actions == sum(len(record.actions) for record in records)
    assert summary.scores == tuple(map(sum, by_seat))
    assert summary.wins == tuple(sum(score > 0 for score in scores) for scores in by_seat)
    assert paipu.audit(tmp_path / "log").deals == {"reproducible": 30}
    assert (tmp_path / "log").stat().st_size < 30 * 800


def test_without_a_seed_the_deals_are_graded_consistent(tmp_path):
    paipu.simulate("doudizhu", games=2, log=tmp_path / "log")
    assert paipu.audit(tmp_path / "log").deals == {"consistent": 2}


def test_any_number_of_jobs_writes_the_same_log(tmp_path):
    for jobs in (1, 3):
        paipu.simulate("doudizhu", games=600, seed=1, log=tmp_path / str(jobs), jobs=jobs)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "3").read_bytes()


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("doudizhu", {}),
        ("duel", {}),
        ("mahjong", {}),
        ("mahjong", {"flower_timing": "declared"}),
        ("riichi", {"length": "hand"}),
    ],
)
def test_the_shortcut_for_random_bots_plays_as_the_bot_does(game, rules, tmp_path):
    played = []
    for name, bots in (("fast", "random"), ("slow", lambda seed: RandomBot(seed))):
        paipu.simulate(game, games=10, seed=1, rules=rules, bots=bots, log=tmp_path / name)
        played.append([record.actions for record in paipu.read(tmp_path / name)])
    assert played[0] == played[1]


def test_a_bot_with_a_memory_is_told_what_its_seat_sees(tmp_path):
    told = []

    class Listener(RandomBot):
        def observe(self, event):
            told.append(event)

    paipu.simulate("doudizhu", seed=1, bots=["random", Listener, "random"], log=tmp_path / "log")
    assert tuple(told) == paipu.Table.resume(tmp_path / "log").events_for(1)[:-1]


def test_a_bot_that_breaks_the_rules_is_named():
    class Cheat(RandomBot):
        def choose(self, view, legal):
            return "bid 9"

    with pytest.raises(paipu.IllegalAction, match="Cheat broke the rules"):
        paipu.simulate("doudizhu", bots=Cheat)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"games": -1}, "games must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"bots": "wizard"}, "no bot 'wizard'; it has: random, rule"),
        ({"bots": ["rule", "rule"]}, "2 entries"),
    ],
)
def test_a_bad_argument_is_named(arguments, complaint):
    with pytest.raises(PaipuError, match=complaint):
        paipu.simulate("doudizhu", **arguments)
