"""How audit scales: python -m benchmarks.scale [--games 1000000] [--folder DIR] [--speed-up]

Times `paipu audit` on a tenth of the games and on all of them, and gives the peak memory of each
command's largest process. `--speed-up` times one job against two by the clock instead, and needs
two idle cores. The logs take 0.8 KB a game, and are kept in `--folder` for the next run. Unix only.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    wall: float
    cpu: float
    output: bytes


def paipu(*arguments):
    began = time.perf_counter()
    command = [sys.executable, "-m", "paipu", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, output
    run = Run(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, output)
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    name = " ".join(getattr(part, "name", str(part)) for part in arguments)
    print(f"{run.wall:7.1f} s {run.cpu:7.1f} s CPU {peak:5.0f} MB  {name}", flush=True)
    return run


def log_of(games, folder):
    log = folder / f"{games}.paipu"
    if not log.exists():
        draft = log.with_suffix(".part")
        draft.unlink(missing_ok=True)
        paipu("simulate", "doudizhu", "--games", games, "--log", draft)
        draft.rename(log)
    return log


def speed_up(log):
    alone, both = paipu("audit", log), paipu("audit", log, "--jobs", 2)
    assert alone.output == both.output
    print(f"Two jobs are {alone.wall / both.wall:.2f} times as fast as one.")
    print(f"They take {both.cpu / alone.cpu:.2f} times the CPU.")


def growth(small, large, scratch):
    key, seal = scratch / "key", scratch / "seal"
    paipu("seal", "--new-key", key)
    times = []
    for log in (small, large):
        seal.unlink(missing_ok=True)
        paipu("seal", log, "--key", key, "--seal", seal)
        times.append(paipu("audit", log, "--key", key, "--seal", seal).cpu)
    print(f"Ten times the games take {times[1] / times[0]:.2f} times the CPU.", flush=True)


def other_commands(log, scratch):
    last = subprocess.run(
        [sys.executable, "-m", "paipu", "replay", log, "--game", log.stem, "--json"],
        capture_output=True,
        check=True,
    )
    paipu("replay", log, "--game", json.loads(last.stdout)["id"])
    paipu("stats", log)
    paipu("export", log, "-o", scratch / "games.parquet")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--speed-up", action="store_true")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.folder or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        large = log_of(given.games, folder)
        if given.speed_up:
            speed_up(large)
        else:
            growth(log_of(given.games // 10, folder), large, Path(scratch))
            other_commands(large, Path(scratch))


if __name__ == "__main__":
    main()
