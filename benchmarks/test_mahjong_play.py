"""Whole hands between random players: `simulate` with its log, and riichienv driven from Python.

riichienv plays Japanese rules, whose hands are shorter (70 draws, against 84 here), and keeps no
log, which is its fastest way. Each round is 100 hands.
"""

import random
from itertools import count

import pytest

import paipu

HANDS = 100


def riichienv_hands(riichienv, hands):
    rng = random.Random(0)
    env = riichienv.RiichiEnv(seed=0, skip_mjai_logging=True)
    for _ in range(hands):
        seen = env.reset()
        while not env.done():
            seen = env.step({seat: rng.choice(own.legal_actions()) for seat, own in seen.items()})


@pytest.mark.parametrize("engine", ["paipu", "riichienv"])
def test_random_hands(benchmark, engine, tmp_path):
    benchmark.group = "mahjong, random hands"
    if engine == "riichienv":
        benchmark(riichienv_hands, pytest.importorskip("riichienv"), HANDS)
    else:
        logs = (tmp_path / f"{number}.paipu" for number in count())
        benchmark(lambda: paipu.simulate("mahjong", games=HANDS, seed=0, log=next(logs)))


def test_rule_bots(benchmark):
    benchmark.group = "mahjong, one hand between rule bots"
    benchmark(paipu.simulate, "mahjong", games=1, seed=0, bots="rule")
