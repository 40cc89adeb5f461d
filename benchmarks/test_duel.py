"""The duel in bulk, with its log written. `PAIPU_PURE=1` times the pure backend."""

import pytest

import paipu


def time_simulation(benchmark, log, game, **how):
    def simulate():
        log.unlink(missing_ok=True)
        return paipu.simulate(game, seed=1, log=log, **how)

    summary = benchmark(simulate)
    benchmark.extra_info.update(backend=paipu.BACKEND, games=summary.games, actions=summary.actions)


@pytest.mark.benchmark(group="duel: 1,000 random games")
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("duel", {"pool": "starter"}),
        ("duel", {"pool": "random"}),
        ("duel", {"pool": "classic", "coin": True, "mulligan": True}),
        ("doudizhu", {}),
    ],
    ids=["starter pool", "random pool", "classic pool", "Dou Dizhu, for scale"],
)
def test_random_games(benchmark, tmp_path, game, rules):
    time_simulation(benchmark, tmp_path / "log", game, games=1000, rules=rules)


@pytest.mark.benchmark(group="duel: 20 games between bots")
@pytest.mark.parametrize("bot", ["aggro", "control", "rule"])
def test_bots(benchmark, tmp_path, bot):
    time_simulation(benchmark, tmp_path / "log", "duel", games=20, bots=bot)


@pytest.mark.benchmark(group="duel: audit of 200 games")
def test_audit(benchmark, tmp_path):
    paipu.simulate("duel", games=200, seed=1, log=tmp_path / "log")
    assert benchmark(paipu.audit, tmp_path / "log").ok
