"""Any number of workers, here or on a Dask cluster, give the same results."""

import logging
import os
import sys

import numpy as np
import psutil
import pytest
from distributed import LocalCluster

import paipu
from paipu.auditor.corpus import batches
from paipu.auditor.corpus.batches import Workers
from paipu.auditor.run.coordinator import Coordinator
from paipu.formats.files import games_under
from paipu.system import workers
from tests.auditor.logs import played, quitter_games
from tests.cli.running import paipu_command, refusal
from tests.forgery import altered, forged


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "GAMES", 20)


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """Honest games, aborts, a copy, a forgery, damage and a torn tail."""
    log = tmp_path_factory.mktemp("scale") / "games.paipu"
    paipu.write(log, [played(1), *quitter_games(60)])
    paipu.simulate("doudizhu", games=200, seed=1, log=log)
    rest = forged(altered(played(2).events, -2, scores=(1, 1, 1))) + bytes(played(1))
    data = log.read_bytes()
    log.write_bytes(data[:50_000] + b"\xff" + data[50_001:] + rest + bytes(played(3))[:-5])
    return log


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.CRITICAL,
    ) as running:
        yield running


@pytest.mark.parametrize(
    "command",
    [["audit"], ["stats", "--json"], ["export", "--to", "jsonl"], ["export", "--to", "csv"]],
    ids=" ".join,
)
def test_results_are_the_same_for_any_workers(command, mixed, cluster):
    alone = paipu_command(*command, mixed)
    assert alone.status == 1 and alone.out
    assert paipu_command(*command, mixed, "--jobs", 3) == alone
    assert paipu_command(*command, mixed, "--scheduler", cluster.scheduler_address) == alone


def test_shards_are_the_same_for_any_workers(mixed, cluster, tmp_path):
    def export(name, *workers):
        outcome = paipu_command("export", mixed, "--to", "npz", "-o", tmp_path / name, *workers)
        shards = [np.load(path) for path in sorted((tmp_path / name).iterdir())]
        return outcome.status, [{key: each[key].tobytes() for key in each} for each in shards]

    alone = export("alone")
    assert alone[0] == 1 and alone[1]
    assert export("jobs", "--jobs", 2) == alone
    assert export("cluster", "--scheduler", cluster.scheduler_address) == alone


def test_a_program_audits_on_a_cluster_too(mixed, cluster):
    before = cluster.scheduler.n_tasks
    assert paipu.audit(mixed, scheduler=cluster.scheduler_address) == paipu.audit(mixed)
    assert cluster.scheduler.n_tasks > before


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file name that is no text")
def test_workers_take_any_file_name_and_any_format(mixed, tmp_path):
    paipu.write(tmp_path / os.fsdecode(b"\xc5\xc6.paipu"), map(played, range(30)))
    (tmp_path / "notes").write_text("no record")
    paipu_command("export", mixed, "-o", tmp_path / "games.jsonl")
    alone = paipu.audit(tmp_path)
    assert alone.games > 250 and paipu.audit(tmp_path, jobs=2) == alone


def test_parquet_files_are_the_same_for_any_workers(mixed, tmp_path):
    for jobs in (1, 2):
        paipu_command("export", mixed, "-o", tmp_path / f"{jobs}.parquet", "--jobs", jobs)
    for name in ("parquet", "seats.parquet", "actions.parquet"):
        assert (tmp_path / f"1.{name}").read_bytes() == (tmp_path / f"2.{name}").read_bytes()


def test_a_cluster_simulates_the_same_games(cluster, tmp_path):
    for name, where in [("a", []), ("b", ["--scheduler", cluster.scheduler_address])]:
        paipu_command(
            "simulate", "doudizhu", "-n", 600, "--seed", 1, "--log", tmp_path / name, *where
        )
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_worker_killed_in_mid_audit_changes_nothing(mixed, cluster):
    killed = []

    def items():
        for count, item in enumerate(games_under(mixed)):
            # A worker that has tasks or their results at this moment takes them with it.
            holding = [
                w for w in list(cluster.scheduler.workers.values()) if w.processing or w.has_what
            ]
            if count > 100 and holding and not killed:
                killed.append(holding[0].pid)
                psutil.Process(killed[0]).kill()
            yield item

    report = Coordinator().run(items(), Workers(scheduler=cluster.scheduler_address))
    assert killed and report == paipu.audit(mixed)
    assert {finding.code for finding in report.findings} == {
        *("damaged", "wrong_scores", "duplicate_game", "torn_tail")
    }


def test_a_cluster_that_cannot_work_is_refused(mixed, monkeypatch):
    monkeypatch.setattr(workers, "_TIMEOUT", 1)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as empty:
        address = empty.scheduler_address
        assert "has no workers" in refusal("audit", mixed, "--scheduler", address)
        assert "not both" in refusal("audit", mixed, "--scheduler", address, "--jobs", 2)
    assert "cannot reach" in refusal("audit", mixed, "--scheduler", address)
