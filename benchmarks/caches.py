"""What each cache is worth: python -m benchmarks.caches

Each is edited out of a copy of the checkout, which is built and then takes turns with the original.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support import ROOT

ROUNDS, GAMES = 40, 1000
# For each cache: the work that it serves, and each file with the text to replace in it.
CACHES = {
    "Dou Dizhu's plays, each made once": (
        ["doudizhu loop"],
        {"ext/doudizhu/plays.pyx": {"self._known.get(": "self._known._make("}},
    ),
    "Dou Dizhu's ready-made events": (
        ["doudizhu audit"],
        {
            "engine/paipu/games/doudizhu/event_cache.py": {
                "return _SEATS[seat]": "return (seat,)",
                "return _PASSES[seat]": "return (Passed(seat),)",
                "size_of(cards) > 3": "cards",
            },
            "engine/paipu/games/doudizhu/event_cache.pxd": {
                "object Played": "object Passed, Played"
            },
        },
    ),
    "short events, each decoded once": (
        ["doudizhu audit"],
        {"ext/core/event_decoder.pyx": {"if end - at <= SHORT:": "if not end:"}},
    ),
    "where each struct keeps its fields": (
        ["doudizhu simulate", "doudizhu audit", "duel simulate"],
        {"ext/slots.h": {"uint32_t key": "return PyObject_GetAttr(object, name); uint32_t key"}},
    ),
    "SHA-256 without hashlib": (
        ["doudizhu simulate"],
        {"ext/core/hashes.pyx": {"= has_sha_instructions()": "= has_sha_instructions() and False"}},
    ),
    "mahjong's ready-made events": (
        ["mahjong audit", "mahjong simulate"],
        {
            "engine/paipu/games/mahjong/event_cache.py": {
                "    by_tile = _DISCARDED[seat]\n": "    return Discarded(seat, TILES[tile])\n",
                "    by_tile = _DREW[seat]\n": "    return (Drew(seat, TILES[tile]),)\n",
                "    return by_tile[tile]\n": "",
                "return _ONLY[seat]": "return (seat,)",
            },
            "engine/paipu/games/mahjong/event_cache.pxd": {
                "cdef tuple _": "cdef object Discarded, Drew\ncdef tuple TILES, _"
            },
        },
    ),
}
# Does one round for each line that it reads, and prints the CPU seconds.
WORKER = f"""
import os, random, sys, time, paipu
game, work, log = sys.argv[1:]
def simulate(seed):
    paipu.simulate(game, games={GAMES}, seed=seed, log=log + str(seed))
def audit(seed):
    assert paipu.audit(log).ok
def loop(seed):
    choose = random.Random(seed).choice
    for number in range({GAMES}):
        table = paipu.Table(game, seed=seed * {GAMES} + number)
        while not table.over:
            seat = table.to_act[0]
            table.act(seat, choose(table.legal(seat)))
assert paipu.BACKEND == "compiled" and paipu.__file__.startswith(os.environ["PYTHONPATH"])
paipu.simulate(game, games={GAMES}, seed="first", log=log)
for seed, _ in enumerate(sys.stdin):
    began = time.process_time()
    globals()[work](seed)
    print(time.process_time() - began, flush=True)
"""


def build_without(edits, copy):
    for part in ("engine", "ext", "build"):
        shutil.copytree(ROOT / part, copy / part)
    for part in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy2(ROOT / part, copy)
    for file, replacements in edits.items():
        text = (copy / file).read_text(encoding="utf-8")
        for old, new in replacements.items():
            if old not in text:
                sys.exit(f"{file} no longer has {old!r}; bring {__file__} up to date")
            text = text.replace(old, new)
        (copy / file).write_text(text, encoding="utf-8")
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(command, cwd=copy, env={**os.environ, "PAIPU_REQUIRE_COMPILED": "1"}, check=True)


def worker(checkout, work, log):
    command = [sys.executable, "-c", WORKER, *work.split(), log]
    variables = {**os.environ, "PYTHONPATH": str(checkout / "engine")}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=variables, stdin=pipe, stdout=pipe, text=True)


def one_round(process):
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


def slowdown(work, copy):
    with (
        tempfile.TemporaryDirectory() as logs,
        worker(ROOT, work, f"{logs}/a") as kept,
        worker(copy, work, f"{logs}/b") as dropped,
    ):
        return statistics.median(one_round(dropped) / one_round(kept) for _ in range(ROUNDS)) - 1


def main():
    print("| cache | without it |\n|---|---|")
    for name, (works, edits) in CACHES.items():
        with tempfile.TemporaryDirectory() as folder:
            build_without(edits, Path(folder))
            said = [f"{work} is {slowdown(work, Path(folder)):.0%} slower" for work in works]
        print(f"| {name} | {'; '.join(said)} |", flush=True)


if __name__ == "__main__":
    main()
