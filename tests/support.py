"""What tests of every part need: the checkout, the public records and the pure twins."""

import importlib.util
import itertools
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import paipu

ROOT = Path(__file__).resolve().parent.parent
BUILT_IN_GAMES = ("doudizhu", "mahjong", "riichi", "duel")


def public_records(game):
    """The folder of a game's public records; skips the test where it is absent."""
    folder = ROOT.parent / "shared" / "records" / game
    if not folder.is_dir():
        pytest.skip(f"the public {game} records are not at {folder}")
    return folder


def pure_twin(kernel):
    """A kernel's pure twin, loaded beside whichever form the package is using."""
    path = Path(paipu.__file__).parent / "_ext" / f"{kernel.replace('.', '/')}.py"
    spec = importlib.util.spec_from_file_location(f"pure_{kernel}", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def play_on(table, seed=0, most=None):
    """Makes random moves until the game ends, or `most` of them; returns the table."""
    choose = random.Random(seed).choice
    for _ in itertools.count() if most is None else range(most):
        if table.over:
            break
        seat = table.to_act[0]
        table.act(seat, choose(table.legal(seat)))
    return table


def run_capped(*arguments, megabytes=500):
    """Runs `paipu` with that much memory, in a new process; skips where there is no such cap."""
    if sys.platform != "linux":
        pytest.skip("only Linux enforces a cap on a process's memory")
    cap = megabytes * 2**20
    code = (
        f"import resource, runpy; resource.setrlimit(resource.RLIMIT_AS, ({cap}, {cap})); "
        "runpy.run_module('paipu', run_name='__main__')"
    )
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def run_python(*arguments, pure=None, **keywords):
    """What a new interpreter prints; on this run's backend unless `pure` says which."""
    variables = {**os.environ, "PYTHONUTF8": "1", **keywords.pop("env", {})}
    if pure is not None:
        variables["PAIPU_PURE"] = str(int(pure))
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", **keywords)
    assert done.returncode == 0, done.stderr
    return done.stdout
