import copy
import itertools
import random
import runpy

import numpy as np
import pytest
from msgspec.structs import replace

import paipu
from paipu.core.loading import registry
from paipu.core.model.fairness import bulk_seed, seed_bytes
from paipu.games.doudizhu import DouDizhu, Pass
from paipu.kit import HistoryEncoder
from tests.arena.rows import legal_of, observation, play, random_actions
from tests.games.doudizhu.house_tables import EVERY_RULE, SETUP
from tests.race import Moved, Race, RaceEncoder, RaceV1
from tests.support import BUILT_IN_GAMES, ROOT, run_python
from tests.test_docs import blocks
from tests.testing.example_game import dice

CLASSIC = {"pool": "classic", "coin": True, "mulligan": True}
CASES = {
    "doudizhu": ("doudizhu", {}),
    "botzone": ("doudizhu", {"rules": {"variant": "botzone", "cap": 6}}),
    "house rules": ("doudizhu", {"rules": EVERY_RULE | {"wild": False}}),
    "wild cards": ("doudizhu", {"rules": EVERY_RULE}),
    "arranged": ("doudizhu", {"setup": SETUP}),
    "mahjong": ("mahjong", {"rules": {"min_fan": 0}}),
    "declared flowers": ("mahjong", {"rules": {"flower_timing": "declared", "round_wind": "W"}}),
    "duplicate walls": ("mahjong", {"rules": {"wall": "duplicate"}}),
    "three seats": ("mahjong", {"rules": {"seats": 3}}),
    "riichi": ("riichi", {"rules": {"length": "hand"}}),
    "riichi match": ("riichi", {"rules": {"length": "east"}}),
    "duel": ("duel", {"options": [{"hero": "hunter"}, None]}),
    "random pool": ("duel", {"rules": {"pool": "random"}}),
    "effects": ("duel", {"rules": CLASSIC}),
}


def follow(game, terms, encoder, log, size=3, ends=4):
    """Steps a batch beside single tables, until that many games have ended. Returns those."""
    run, rng = seed_bytes(5), random.Random(1)
    deals = (paipu.Table(game, seed=bulk_seed(run, n), **terms) for n in itertools.count())
    tables, ended = list(itertools.islice(deals, size)), []
    with paipu.batch(game, size, seed=5, encoder=encoder, log=log, **terms) as batch:
        # Wins and ready hands need a bot, and odd moves need chance.
        bot = paipu.bot(game, "rule", seed=1)
        while len(ended) < ends:
            actions = []
            for row, table in enumerate(tables):
                seat = table.to_act[0]
                legal = table.legal(seat)
                assert batch.seats[row] == seat
                assert legal_of(vars(batch), row) == batch.encoder.numbers(legal)
                assert bytes(batch.observations[row]) == observation(batch.encoder, table, seat)
                is_bots = row == 1 and isinstance(game, str)
                action = bot.choose(table.view(seat), legal) if is_bots else rng.choice(legal)
                table.act(seat, action)
                actions += batch.encoder.numbers([action])
            batch.step(actions)
            for row, table in enumerate(tables):
                assert batch.done[row] == table.over and not batch.truncated[row]
                assert tuple(batch.rewards[row]) == (table.scores or (0,) * table.seats)
                if table.over:
                    ended.append(table.record())
                    tables[row] = next(deals)
    return ended


@pytest.mark.parametrize("case", CASES)
def test_a_batch_plays_what_single_tables_play_and_its_log_is_theirs(case, tmp_path):
    size, ends = (2, 1) if case == "riichi match" or paipu.BACKEND == "pure" else (3, 4)
    ended = follow(*CASES[case], "history", tmp_path / "log", size, ends)
    assert list(paipu.read(tmp_path / "log")) == ended
    assert paipu.audit(tmp_path / "log").ok


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_history_comes_after_the_plain_observation(game):
    plain, longer = [play(paipu.batch(game, 2, seed=1, encoder=e), 30) for e in ("view", "history")]
    history = longer.encoder.layout["history"]
    assert np.array_equal(longer.observations[:, : history.start], plain.observations)
    assert longer.observations[:, history].any(axis=1).all()


DIGEST = """
import hashlib, paipu
from tests.arena.rows import play
for game in ("doudizhu", "mahjong", "riichi", "duel"):
    batch, running = paipu.batch(game, 2, seed=1, encoder="history"), hashlib.sha256()
    for step in range(130):
        play(batch, 1, step)
        for name in ("observations", "seats", "legal", "offsets", "done", "rewards"):
            running.update(repr(getattr(batch, name).tolist()).encode())
    print(running.hexdigest()[:12])
"""


def test_both_backends_give_the_same_arrays():
    compiled, pure = [run_python("-c", DIGEST, pure=pure, cwd=ROOT) for pure in (False, True)]
    assert compiled == pure and len(set(pure.split())) == 4


def test_a_batch_deals_what_an_environment_does_from_the_same_seed():
    env = paipu.env("duel")
    hands = []
    for seed in (9, None, None):
        env.reset(seed=seed)
        hands.append(env.last()[0]["observation"])
    assert np.array_equal(paipu.batch("duel", 3, seed=9).observations, hands)


def test_without_a_seed_every_deal_is_drawn(tmp_path):
    with paipu.batch("doudizhu", 4, log=tmp_path / "log") as batch:
        assert len({bytes(row) for row in batch.observations}) == 4
        play(batch, 150)
    assert list(paipu.audit(tmp_path / "log").deals) == ["consistent"]


class Remembered(RaceV1):
    """Only the runner knows how far a step went."""

    def redact(self, event, seat):
        hidden = isinstance(event, Moved) and event.seat != seat
        return replace(event, distance=0) if hidden else event

    def view(self, state, seat):
        return type("View", (), {"seat": seat, "places": state.places, "pace": ""})

    def encoders(self, rules):
        moves = {Moved: lambda moved: (moved.seat, moved.distance)}
        return {"past": HistoryEncoder(self.encoder(rules), moves, seats=2, length=3, width=2)}


class Blindfold(DouDizhu):
    def view(self, state, seat):
        return replace(super().view(state, seat), kitty=())


class NoPassing(DouDizhu):
    def legal(self, state, seat):
        legal = super().legal(state, seat)
        return tuple([action for action in legal if type(action) is not Pass]) or legal


@pytest.mark.parametrize(
    ("game", "encoder"),
    [(Race, "view"), (Remembered, "past"), (Blindfold, "history"), (NoPassing, "history")],
)
def test_any_game_with_an_encoder_is_asked_for_its_own_views_and_actions(game, encoder):
    assert len(follow(game(), {}, encoder, None, ends=2)) >= 2


def test_an_installed_game_is_found_by_name_and_logged(tmp_path):
    with registry.installed(Race()):
        ended = follow("race", {"rules": {"goal": 9}}, "view", tmp_path / "log")
        assert paipu.audit(tmp_path / "log").games == len(ended)


def test_the_manuals_encoder_for_liars_dice_serves_a_batch_and_an_environment():
    (code,) = [code for code in blocks(ROOT / "docs/writing-a-game.md", "py") if "DiceEnc" in code]
    exec(code, names := vars(dice) | {"paipu": paipu, "HistoryEncoder": HistoryEncoder})
    env = paipu.env(names["LearnedDice"](), encoder="history")
    batch = paipu.batch(names["LearnedDice"](), 1, encoder="history", seed=1)
    env.reset(seed=1)
    env.step(9), batch.step([9])
    seen = batch.observations[0].tolist()
    assert seen == env.last()[0]["observation"].tolist()
    assert (sum(seen[:6]), seen[6:8], seen[-3:]) == (5, [2, 3], [2, 2, 3])


def test_an_encoder_that_misses_its_size_is_named():
    class Short(RaceEncoder):
        def encode(self, view):
            return bytearray(1)

    game = type("Miscounted", (RaceV1,), {"encoder": lambda self, rules: Short((1, 2))})()
    with pytest.raises(paipu.PaipuError, match=r"Short\.encode gave 1 bytes, but its layout has 2"):
        paipu.batch(game, 1)


def test_a_game_that_fails_leaves_a_batch_that_says_so():
    class Failing(RaceV1):
        def moved(self, *arguments):
            raise KeyError("oops")

    batch = paipu.batch(Failing(), 2)
    with pytest.raises(KeyError):
        batch.step([0, 0])
    with pytest.raises(paipu.PaipuError, match="failed partway through a step"):
        batch.step([0, 0])


def test_a_game_that_is_over_as_it_is_dealt_is_refused_in_the_end():
    game = type("Over", (RaceV1,), {"to_act": lambda self, state: []})()
    with pytest.raises(paipu.PaipuError, match="over before anyone could act"):
        paipu.batch(game, 1)


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (4, r"game 2: seat \d cannot take action 4 \(3\)"),
        (-1, "game 2: an action is a number from 0 to 27474, not -1"),
        (2**32, "game 2: an action is a number from 0 to 27474, not 4294967296"),
    ],
)
def test_an_illegal_action_names_its_game_and_changes_none(number, words):
    batch, twin = [paipu.batch("doudizhu", 3, seed=1) for _ in range(2)]
    with pytest.raises(paipu.IllegalAction, match=words):
        batch.step([3, 3, number])
    assert np.array_equal(play(batch, 40).observations, play(twin, 40).observations)


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 0.0], ["pass"] * 2, None, [0, [0]], 0])
def test_anything_but_a_number_for_each_game_is_refused(actions):
    with pytest.raises(paipu.PaipuError, match="step takes 2 whole numbers, one for each game"):
        paipu.batch("doudizhu", 2).step(actions)


def test_numbers_of_any_integer_type_and_stride_will_do():
    batch = paipu.batch("doudizhu", 2, seed=1)
    batch.step(np.array([1, 9, 1, 9])[::2])
    batch.step(np.array([2, 2], ">u2"))
    batch.step(np.broadcast_to(np.int64(3), 2))
    assert batch.observations[:, batch.encoder.layout["bid"]].tolist() == [[3], [3]]


def test_writing_on_the_arrays_changes_no_game():
    batch, twin = [paipu.batch("mahjong", 2, seed=1) for _ in range(2)]
    actions = random_actions(batch, np.random.default_rng(0))
    for name in ("observations", "seats", "legal", "offsets"):
        getattr(batch, name)[:] = 7
    batch.step(actions)
    twin.step(actions)
    assert np.array_equal(batch.observations, twin.observations)


def test_a_mask_marks_the_legal_numbers():
    batch = play(paipu.batch("duel", 5, seed=1), 20)
    assert batch.mask().shape == (5, 155)
    for row, marks in enumerate(batch.mask()):
        assert np.flatnonzero(marks).tolist() == sorted(legal_of(vars(batch), row))
    with pytest.raises(paipu.PaipuError, match="would take over 2 GiB"):
        paipu.batch("doudizhu", 200, rules={"wild": True}).mask()


def test_a_game_that_will_not_end_is_truncated_and_dealt_again(tmp_path):
    with paipu.batch("doudizhu", 1, seed=1, log=tmp_path / "log") as batch:
        while not batch.done[0]:
            batch.step([0])
        assert batch.truncated[0] and not batch.rewards.any() and len(batch.legal) == 4
    report = paipu.audit(tmp_path / "log")
    assert (report.ok, report.aborted) == (True, 1)


def test_a_log_is_whole_after_every_step_and_free_once_the_batch_is_closed(tmp_path):
    batch = play(paipu.batch("duel", 4, seed=1, log=tmp_path / "log"), 150)
    games = paipu.audit(tmp_path / "log").games
    with pytest.raises(paipu.LogError, match="already has a writer"):
        paipu.batch("duel", 1, log=tmp_path / "log")
    batch.close()
    with pytest.raises(paipu.PaipuError, match="this batch is closed"):
        play(batch, 1)
    play(paipu.batch("duel", 4, seed=2, log=tmp_path / "log"), 150).close()
    report = paipu.audit(tmp_path / "log")
    assert report.ok and report.games > games > 0


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"size": 0}, "size"),
        ({"size": 10**6}, "100,000|100000"),
        ({"encoder": "mortal"}, "no encoder 'mortal'; it has: view, history"),
        ({"rules": {"wilds": True}}, "wilds"),
        ({"setup": {"hands": ["33333"]}}, "setup"),
    ],
)
def test_bad_terms_are_refused_before_a_log_is_made(terms, words, tmp_path):
    with pytest.raises(paipu.PaipuError, match=words):
        paipu.batch("doudizhu", **{"size": 2, "log": tmp_path / "log"} | terms)
    assert not (tmp_path / "log").exists()


def test_a_batch_cannot_be_copied():
    with pytest.raises(paipu.PaipuError, match="make one in each process"):
        copy.deepcopy(paipu.batch("duel", 1))


def test_the_example_on_all_cores_plays_each_workers_games():
    printed = run_python(ROOT / "examples" / "all_cores.py", "doudizhu", "2", "80")
    assert int(printed.split()[0].replace(",", "")) > 512


@pytest.mark.skipif(paipu.BACKEND == "pure", reason="it would train for minutes")
def test_the_example_that_learns_beats_random_play_in_four_games_of_five(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(ROOT / "examples" / "learn_doudizhu.py"))
    np.savez("policy.npz", **example["train"](2))
    result = paipu.compare("doudizhu", [example["Policy"], "random"], games=300, seed=2)
    assert result.of("Policy").win_rate.low > 0.8
