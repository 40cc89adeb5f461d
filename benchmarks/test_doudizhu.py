"""Whole games of Dou Dizhu, beside OpenSpiel. Each round is 2,000 new games of random moves.

OpenSpiel has no four-with-two and counts each dealt card as an action, so only whole games compare.
"""

import itertools
import random
from collections import deque

import numpy as np
import pytest

import paipu
from paipu.games.doudizhu import DouDizhu, plays
from tests.games.doudizhu.house_tables import EVERY_RULE

GAMES = 2000
# OpenSpiel's first 51 actions choose which dealt card is face up, and its next 54 are the cards.
DEALT, SPIEL_CARDS = 51, range(51, 105)
ENGINES = pytest.mark.parametrize("engine", ["paipu", "OpenSpiel"])


@pytest.fixture
def spiel(engine):
    return pytest.importorskip("pyspiel") if engine == "OpenSpiel" else None


def spiel_deals(game, seed, games):
    """Its quickest from Python: each deal is shuffled beforehand by NumPy, and given in one go."""
    rng = np.random.default_rng(seed)
    face_up = rng.integers(DEALT, size=games).tolist()
    decks = rng.permuted(np.tile(SPIEL_CARDS, (games, 1)), axis=1)[:, :DEALT].tolist()
    for place, deck in zip(face_up, decks, strict=True):
        state = game.new_initial_state()
        apply, legal = state.apply_action, state.legal_actions
        apply(place)
        deque(map(apply, deck), maxlen=0)
        yield state, apply, legal


def spiel_games(game, seed):
    choose = random.Random(seed).choice
    for state, apply, legal in spiel_deals(game, seed, GAMES):
        while actions := legal():
            apply(choose(actions))
        yield state


def simulation(game, folder):
    seeds = itertools.count()

    def simulate():
        seed = next(seeds)
        paipu.simulate(game, games=GAMES, seed=seed, log=folder / str(seed))

    return simulate


@ENGINES
def test_simulate(benchmark, spiel, tmp_path):
    """paipu writes its log; OpenSpiel's loop is all C++, and logs nothing."""
    benchmark.group = "Dou Dizhu simulate"
    if spiel is None:
        benchmark(simulation("doudizhu", tmp_path))
        benchmark.extra_info["bytes a game"] = (tmp_path / "0").stat().st_size / GAMES
        return
    deal, seeds = spiel.load_game("dou_dizhu").new_initial_state, itertools.count()
    bots = [spiel.make_uniform_random_bot(seat, seat) for seat in range(3)]
    benchmark(lambda: [spiel.evaluate_bots(deal(), bots, next(seeds)) for _ in range(GAMES)])


@pytest.mark.parametrize("rules", [{}, EVERY_RULE], ids=["plain", "every house rule"])
def test_options(benchmark, tmp_path, rules):
    """Games under house rules are of another length, so actions are compared."""
    benchmark.group = "Dou Dizhu simulate, by its rule options"

    def simulate():
        (tmp_path / "log").unlink(missing_ok=True)
        return paipu.simulate("doudizhu", games=GAMES, seed=1, rules=rules, log=tmp_path / "log")

    benchmark.extra_info["actions"] = benchmark(simulate).actions


class PassingOn(DouDizhu):
    def decide(self, state, seat, action, chance):
        return super().decide(state, seat, action, chance)


def test_house_rules(benchmark, tmp_path):
    benchmark.group = "Dou Dizhu simulate"
    benchmark(simulation(PassingOn(), tmp_path))


@ENGINES
def test_python_loop(benchmark, spiel):
    seeds = itertools.count()

    def tables():
        choose = random.Random(next(seeds)).choice
        for seed in itertools.islice(seeds, GAMES):
            table = paipu.Table("doudizhu", seed=seed)
            while not table.over:
                seat = table.to_act[0]
                table.act(seat, choose(table.legal(seat)))

    benchmark.group = "Dou Dizhu loop in Python"
    if spiel is None:
        benchmark(tables)
        return
    game = spiel.load_game("dou_dizhu")
    assert benchmark(lambda: deque(spiel_games(game, next(seeds)), maxlen=1))[0].is_terminal()


def test_python_loop_alone(benchmark):
    """That loop's own cost, which no engine can save: its choices, from lists made beforehand."""
    benchmark.group = "Dou Dizhu loop in Python"
    turns, choose = [], random.Random(0).choice
    for seed in range(100):
        table = paipu.Table("doudizhu", seed=seed)
        while not table.over:
            turns.append(table.legal(table.to_act[0]))
            table.act(table.to_act[0], choose(turns[-1]))

    def choices():
        for legal in turns * (GAMES // 100):
            choose(legal)

    benchmark(choices)


@ENGINES
def test_audit(benchmark, spiel, tmp_path):
    """paipu reads a file and makes every check; OpenSpiel is handed lists of actions."""
    benchmark.group = "Dou Dizhu audit"
    if spiel is None:
        paipu.simulate("doudizhu", games=GAMES, seed=1, log=tmp_path / "log")
        assert benchmark(paipu.audit, tmp_path / "log").ok
        return
    game = spiel.load_game("dou_dizhu")
    histories = [state.history() for state in spiel_games(game, 1)]

    def replay():
        for history in histories:
            deque(map(game.new_initial_state().apply_action_with_legality_check, history), maxlen=0)

    benchmark(replay)


@ENGINES
def test_first_lead(benchmark, spiel):
    benchmark.group = "Dou Dizhu plays of a 20-card hand"
    if spiel is None:
        tables = [
            paipu.Table("doudizhu", seed=n, rules={"landlord": "random"}) for n in range(GAMES)
        ]
        hands = [table.view(table.to_act[0]).hand for table in tables]
        benchmark(lambda: sum(map(len, map(plays, hands))))
        return
    game, choose, states = spiel.load_game("dou_dizhu"), random.Random(1).choice, []
    for _ in range(GAMES):
        states.append(state := game.new_initial_state())
        while state.is_chance_node():
            state.apply_action(choose(state.legal_actions()))
        state.apply_action(state.legal_actions()[-1])  # bid 3
    benchmark(lambda: sum(map(len, map(spiel.State.legal_actions, states))))
