"""What can only be timed in a new process: starting up, first calls, and the pure backend.

Each gives its own figure as `seconds`, since the time of the process around it is beside the point.
"""

import os
import re
import shutil
import subprocess
import sys
import time

import pytest

from tests.support import ROOT, run_python

UNSEEN = 10_000
FIRST_HANDS = f"""
import random, sys, time
from benchmarks.test_mahjong_hands import KINDS, numbered, random_hand
rng = random.Random(0)
hands = [random_hand(rng, KINDS) for _ in range({UNSEEN})]
if sys.argv[1] == "riichienv":
    from riichienv import calculate_shanten as shanten
    hands = list(map(numbered, hands))
else:
    from paipu.games.mahjong import shanten
began = time.process_time()
for hand in hands[: int(sys.argv[2])]:
    shanten(hand)
print(time.process_time() - began)
"""
SIMULATE = """
import sys, time, paipu
paipu.simulate(sys.argv[1], games=50, seed=0)
began = time.process_time()
summary = paipu.simulate(sys.argv[1], games=300, seed=1, log=sys.argv[2])
print((time.process_time() - began) / getattr(summary, sys.argv[3]))
"""


def report(benchmark, measure, rounds):
    figures = []
    benchmark.pedantic(lambda: figures.append(measure()), rounds=rounds)
    benchmark.extra_info["seconds"] = min(figures)


@pytest.mark.parametrize("program", ["paipu", "python"])
def test_start_to_exit(benchmark, program):
    """By the clock, with bytecode cached as an install leaves it."""
    script = shutil.which("paipu", path=os.path.dirname(sys.executable))  # noqa: PTH120
    command = [script, "deal", "doudizhu"] if program == "paipu" else [sys.executable, "-c", "pass"]
    variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}

    def run():
        began = time.perf_counter()
        subprocess.run(command, env=variables, check=True, capture_output=True)
        return time.perf_counter() - began

    report(benchmark, run, 31)


@pytest.mark.parametrize("engine", ["paipu", "riichienv"])
@pytest.mark.parametrize("hands", [1, UNSEEN])
def test_first_shanten(benchmark, engine, hands):
    """paipu works out each suit's shape when it first meets it, where riichienv ships tables."""
    pytest.importorskip(engine)
    arguments = "-c", FIRST_HANDS, engine, hands
    report(benchmark, lambda: float(run_python(*arguments, cwd=ROOT)) / hands, 3)


@pytest.mark.parametrize(("game", "unit"), [("doudizhu", "games"), ("duel", "actions")])
def test_pure_simulate(benchmark, tmp_path, game, unit):
    arguments = "-c", SIMULATE, game, tmp_path / "log", unit
    report(benchmark, lambda: float(run_python(*arguments, pure=True)), 3)


def test_server_and_relay(benchmark):
    """The load generator has a round of each in turn, and reports the servers' own CPU."""
    said = benchmark.pedantic(run_python, ["-m", "benchmarks.server_load", "speed"], {"cwd": ROOT})
    for name, key in (("paipu", "seconds"), ("relay", "rival seconds")):
        moves = re.search(rf"^{name}: ([\d,]+)", said, re.MULTILINE)[1]
        benchmark.extra_info[key] = 1 / int(moves.replace(",", ""))
