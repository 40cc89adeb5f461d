import pytest

import paipu
from paipu.cli import bench_workloads
from paipu.cli.commands import bench
from tests.cli.running import paipu_command


def test_both_backends_are_measured():
    rows = paipu_command("bench", "doudizhu", "--seconds", 0.001, "--json").json["results"]
    games = [None] * bench_workloads.KERNEL_WORKS + ["doudizhu"] * bench_workloads.GAME_WORKS
    assert [row["game"] for row in rows] == games
    assert all(row["pure"] > 0 for row in rows)
    if paipu.BACKEND == "compiled":
        assert all(row["speedup"] == pytest.approx(row["compiled"] / row["pure"]) for row in rows)


def test_a_build_without_a_compiler_shows_pure_alone_and_says_why(monkeypatch):
    row = {"game": None, "work": "fair shuffle", "unit": "decks", "pure": 1234.0}
    monkeypatch.setattr(bench, "_timed", lambda *_: [row])
    lines = paipu_command("bench").out.splitlines()
    assert lines[1].split() == ["kernels", "fair", "shuffle", "decks", "-", "1,234", "-"]
    assert "compile paipu" in lines[-1]
