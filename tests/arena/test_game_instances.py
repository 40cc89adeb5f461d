"""Bulk play takes an older version or a house rule, in one process or several."""

import pytest

import paipu
from paipu.core.loading import registry
from paipu.games.doudizhu.game import DouDizhu
from tests.race import Race, RaceV1


class Doubled(DouDizhu):
    name = "doubled"

    def scores(self, state):
        return tuple(2 * score for score in super().scores(state))


def simulate(game, bots, games=20, **terms):
    return paipu.simulate(game, bots=bots[0], games=games, seed=1, **terms)


def compare(game, bots, games=20, **terms):
    return paipu.compare(game, bots, games=games, seed=1, **terms)


def records_of(run, game, bots, folder, games=20):
    """Those of a run, which must be the same with one job and with two."""
    results = [run(game, bots, games, log=folder / str(jobs), jobs=jobs) for jobs in (1, 2)]
    assert results[0] == results[1]
    assert (folder / "1").read_bytes() == (folder / "2").read_bytes()
    report = paipu.audit(folder / "2")
    assert (report.ok, report.games, report.aborted) == (True, results[0].games, 0)
    return list(paipu.read(folder / "2"))


def assert_doubled(record):
    plain = DouDizhu().scores(record.state_at(len(record.actions)))
    assert record.scores == tuple(2 * score for score in plain)


@pytest.mark.parametrize("run", [simulate, compare])
@pytest.mark.parametrize("older", [RaceV1, lambda: paipu.game("race", 1)], ids=["own", "found"])
def test_an_older_version_plays_with_its_own_rules_and_bots(run, older, tmp_path):
    with registry.installed(Race()):
        records = records_of(run, older(), ["retired", "search"], tmp_path)
        assert {record.version for record in records} == {1}
        assert {str(action) for record in records for _, action in record.actions} == {"step 2"}


@pytest.mark.parametrize("run", [simulate, compare])
@pytest.mark.parametrize(("bot", "games"), [("random", 20), ("search@1", 1)])
def test_a_subclass_of_a_built_in_game_plays_by_its_own_rules(run, bot, games, tmp_path):
    with registry.installed(Doubled()):
        for record in records_of(run, Doubled(), [bot, "rule"], tmp_path, games):
            assert_doubled(record)


@pytest.mark.parametrize("run", [simulate, compare])
@pytest.mark.parametrize("game", [RaceV1, Doubled])
def test_a_game_need_not_be_installed_to_be_played_in_other_processes(run, game):
    assert run(game(), ["rule", "random"], jobs=2) == run(game(), ["rule", "random"])


def episode(game):
    pytest.importorskip("pettingzoo")
    env, rewards = paipu.env(game), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[agent], over, _, info = env.last()
        env.step(None if over else info["legal"][-1])
    assert tuple(rewards[agent] for agent in env.possible_agents) == env.record().scores
    return env


def test_an_environment_has_the_actions_of_the_version_that_it_is_given():
    with registry.installed(Race()):
        for version, actions in ((1, 2), (2, 3)):
            env = episode(paipu.game("race", version))
            assert (env.record().version, env.action_space("seat_0").n) == (version, actions)


def test_an_environment_rewards_by_a_house_rule():
    assert_doubled(episode(Doubled()).record())
