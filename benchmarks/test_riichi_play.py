"""Whole matches between random players: `simulate` with its log, and riichienv driven from Python.

Matches differ in length, so the time is given for each hand. riichienv is run with its mjai log,
which it keeps in memory, and without.
"""

import random
from itertools import count

import pytest

import paipu
from paipu.games.riichi import Dealt

MATCHES = 10


def riichienv_matches(riichienv, logging):
    rng, envs = random.Random(0), []
    for seed in range(MATCHES):
        env = riichienv.RiichiEnv(game_mode="4p-red-half", seed=seed, skip_mjai_logging=not logging)
        seen = env.reset()
        while not env.done():
            seen = env.step({seat: rng.choice(own.legal_actions()) for seat, own in seen.items()})
        envs.append(env)
    return envs


@pytest.mark.parametrize("engine", ["paipu", "riichienv", "riichienv without its log"])
def test_random_matches(benchmark, engine, tmp_path):
    benchmark.group = "riichi, random matches"
    if engine == "paipu":
        logs = (tmp_path / f"{number}.paipu" for number in count())
        benchmark(lambda: paipu.simulate("riichi", games=MATCHES, seed=0, log=next(logs)))
        records = paipu.read(tmp_path / "0.paipu")
        hands = sum(type(event) is Dealt for record in records for event in record.events)
    else:
        riichienv = pytest.importorskip("riichienv")
        benchmark(riichienv_matches, riichienv, engine == "riichienv")
        events = [each for env in riichienv_matches(riichienv, True) for each in env.mjai_log]
        hands = sum(event["type"] == "start_kyoku" for event in events)
    benchmark.extra_info["actions"] = hands


def test_rule_bots(benchmark):
    benchmark.group = "riichi, one match between rule bots"
    benchmark(paipu.simulate, "riichi", games=1, seed=0, bots="rule")
