"""Reading streams: the peak memory of a process that reads a log, by the log's size."""

import sys

import pytest

import paipu
from tests.support import run_python

GAMES = 1_000_000
# Not ru_maxrss, which a child inherits from the process that started it.
MEASURE = """
import pathlib, sys, paipu
assert sum(1 for _ in paipu.read(sys.argv[1])) == int(sys.argv[2])
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="peak memory is read from /proc")
def test_memory_does_not_grow_with_the_log(tmp_path, capsys):
    peaks = {}
    for games in (GAMES // 10, GAMES):
        log = tmp_path / str(games)
        paipu.simulate("doudizhu", games=games, seed=1, log=log)
        peaks[games] = int(run_python("-c", MEASURE, log, games)) / 1024
        log.unlink()
    with capsys.disabled():
        print("\npeak MiB by number of games:", peaks)
    assert peaks[GAMES] < peaks[GAMES // 10] * 1.1
