"""Steps of the Dou Dizhu environment, each with its observation and legal actions, beside RLCard's.

Both play at random without bidding, and resets are counted in the time.
"""

import random
import time

import pytest

import paipu

ROUNDS = 15


def our_steps(env, games, choose):
    steps = 0
    for _ in range(games):
        env.reset()
        for _agent in env.agent_iter():
            _observation, _reward, over, _, info = env.last()
            env.step(None if over else choose(info["legal"]))
            steps += not over
    return steps


def their_steps(env, games, choose):
    steps = 0
    for _ in range(games):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(choose(list(state["legal_actions"])))
            steps += 1
    return steps


@pytest.mark.parametrize("engine", ["paipu", "RLCard"])
def test_environment(benchmark, engine):
    benchmark.group = "Dou Dizhu environment"
    if engine == "paipu":
        play, games = our_steps, 300
        env = paipu.env("doudizhu", rules={"landlord": "random"})
        env.reset(seed=1)
    else:
        play, games = their_steps, 15
        env = pytest.importorskip("rlcard").make("doudizhu", config={"seed": 1})
    seconds = []

    def one_round():
        began = time.process_time()
        steps = play(env, games, random.Random(1).choice)
        seconds.append((time.process_time() - began) / steps)

    benchmark.pedantic(one_round, rounds=ROUNDS)
    benchmark.extra_info["seconds"] = min(seconds)
