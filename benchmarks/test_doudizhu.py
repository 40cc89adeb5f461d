"""Whole games of Dou Dizhu, beside OpenSpiel. Each round is 2,000 games of random moves.

OpenSpiel has no four-with-two and counts each dealt card as an action, so only whole games compare.
"""

import itertools
import random

import pytest

import paipu
from paipu.games.doudizhu import plays

GAMES = 2000
ENGINES = pytest.mark.parametrize("engine", ["paipu", "OpenSpiel"])


@pytest.fixture
def spiel(engine):
    return pytest.importorskip("pyspiel") if engine == "OpenSpiel" else None


def random_games(game):
    choose = random.Random(1).choice
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
        yield state


@ENGINES
def test_simulate(benchmark, spiel, tmp_path):
    """paipu writes its log; OpenSpiel's loop is all C++, and logs nothing."""
    benchmark.group = "Dou Dizhu simulate"
    if spiel is None:
        logs = (tmp_path / str(number) for number in itertools.count())
        benchmark(lambda: paipu.simulate("doudizhu", games=GAMES, seed=1, log=next(logs)))
        benchmark.extra_info["bytes a game"] = (tmp_path / "0").stat().st_size / GAMES
        return
    game = spiel.load_game("dou_dizhu")
    bots = [spiel.make_uniform_random_bot(seat, seat) for seat in range(3)]
    benchmark(
        lambda: [spiel.evaluate_bots(game.new_initial_state(), bots, n) for n in range(GAMES)]
    )


@ENGINES
def test_python_loop(benchmark, spiel):
    def tables():
        choose = random.Random(1).choice
        for seed in range(GAMES):
            table = paipu.Table("doudizhu", seed=seed)
            while not table.over:
                seat = table.to_act[0]
                table.act(seat, choose(table.legal(seat)))

    benchmark.group = "Dou Dizhu loop in Python"
    game = spiel and spiel.load_game("dou_dizhu")
    benchmark(tables if spiel is None else lambda: sum(1 for _ in random_games(game)))


@ENGINES
def test_audit(benchmark, spiel, tmp_path):
    """paipu reads a file and makes every check; OpenSpiel is handed lists of actions."""
    benchmark.group = "Dou Dizhu audit"
    if spiel is None:
        paipu.simulate("doudizhu", games=GAMES, seed=1, log=tmp_path / "log")
        assert benchmark(paipu.audit, tmp_path / "log").ok
        return
    game = spiel.load_game("dou_dizhu")
    histories = [state.history() for state in random_games(game)]

    def replay():
        for history in histories:
            state = game.new_initial_state()
            for action in history:
                if action not in state.legal_actions():
                    raise ValueError(action)
                state.apply_action(action)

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
