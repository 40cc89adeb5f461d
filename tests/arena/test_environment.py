import copy
import hashlib
import json
import pickle
import random
import re

import pytest

import paipu
from paipu.arena.agent_info import AgentInfo
from paipu.games.doudizhu import DouDizhu
from tests.arena.rows import legal_of
from tests.games.doudizhu.house_tables import EVERY_RULE
from tests.support import ROOT

np = pytest.importorskip("numpy")
checks = pytest.importorskip("pettingzoo.test")

GAMES = {"doudizhu": {}, "mahjong": {}, "riichi": {"length": "hand"}, "duel": {}}


def play_episode(env, rng):
    """Returns each agent's reward, and each decision's observation and action."""
    rewards, steps = {}, []
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, info = env.last()
        action = None if over else rng.choice(info["legal"])
        assert sorted(info["legal"]) == list(np.flatnonzero(seen["action_mask"]))
        if not over:
            steps.append((seen["observation"], action, info["legal"]))
        env.step(action)
    return rewards, steps


@pytest.mark.filterwarnings("ignore::UserWarning")  # PettingZoo's advice against dict observations
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests_pass(game):
    checks.api_test(paipu.env(game, rules=GAMES[game]), num_cycles=200)
    checks.seed_test(lambda: paipu.env(game, rules=GAMES[game]), num_cycles=100)


@pytest.mark.parametrize("encoder", ["view", "history"])
@pytest.mark.parametrize("game", GAMES)
def test_episodes_are_logged_and_the_log_gives_back_what_the_agents_saw(game, encoder, tmp_path):
    log, rng, episodes = tmp_path / "episodes.paipu", random.Random(1), []
    env = paipu.env(game, rules=GAMES[game], encoder=encoder, log=log)
    for seed in (1, None):
        env.reset(seed=seed)
        episodes.append(play_episode(env, rng))
    assert paipu.audit(log).ok
    assert [record.scores for record in paipu.read(log)] == [
        tuple([rewards[agent] for agent in env.possible_agents]) for rewards, _ in episodes
    ]
    observations, actions, legal = zip(*episodes[0][1], *episodes[1][1], strict=True)
    (made,) = paipu.arrays(log, encoder=encoder)
    assert np.array_equal(made["observations"], observations)
    assert np.array_equal(made["actions"], actions)
    assert [list(row) for row in np.split(made["legal"], made["offsets"][1:-1])] == list(legal)


def test_a_seed_settles_the_episodes_that_follow_it():
    def deals(seed):
        env = paipu.env("doudizhu")
        for each in (seed, None, None):
            env.reset(seed=each)
            yield env.table.view(0).hand

    assert list(deals(1)) == list(deals(np.int64(1))) != list(deals(2))
    assert len(set(deals(1))) == 3


@pytest.mark.parametrize("action", [-1, 10**9, None, 1.5, "pass", 4])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = paipu.env("doudizhu")
    env.reset(seed=1)
    before = env.agent_selection, env.table.digest
    with pytest.raises(paipu.IllegalAction):
        env.step(action)
    assert (env.agent_selection, env.table.digest) == before


def test_an_episode_in_which_all_keep_passing_is_truncated(tmp_path):
    env = paipu.env("doudizhu", log=tmp_path / "episodes.paipu")
    env.reset(seed=1)
    endings = []
    for _ in env.agent_iter():
        _, reward, terminated, truncated, info = env.last(observe=False)
        if terminated or truncated:
            endings.append((reward, terminated, truncated, info["legal"]))
        env.step(None if terminated or truncated else 0)
    assert endings == [(0, False, True, [])] * 3
    assert next(paipu.read(tmp_path / "episodes.paipu")).scores is None
    env.reset()
    assert not env.last()[3]


def test_a_games_own_fault_is_not_taken_for_a_game_that_will_not_end():
    game = type("Faulty", (DouDizhu,), {"decide": lambda *_: ["oops"]})()
    env = paipu.env(game)
    env.reset()
    for play in (
        lambda: env.step(0),
        lambda: paipu.batch(game, 1).step([0]),
        lambda: paipu.compare(game, ["random", "rule"], games=3),
    ):
        with pytest.raises(paipu.PaipuError, match=r"Faulty\.decide: 'oops'"):
            play()


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("doudizhu", {"doubling": True}),
        ("doudizhu", None),
        ("mahjong", {"seats": 3}),
        ("riichi", {"length": "hand"}),
        ("duel", {"pool": "classic"}),
    ],
)
def test_a_game_gives_its_encoders_for_the_same_rules_as_a_table_takes(game, rules):
    found, wanted = paipu.game(game), paipu.env(game, rules=rules, encoder="history").encoder
    assert found.encoders(rules)["history"].layout == wanted.layout
    assert found.encoder(rules).size == wanted.layout["history"].start
    with pytest.raises(paipu.PaipuError, match="bad rules: there is no 'jokers'"):
        found.encoders({"jokers": 1})


def test_an_unknown_agent_is_told_the_known_ones():
    env = paipu.env("duel")
    env.reset()
    with pytest.raises(paipu.PaipuError, match=r"'player_0'.*seat_0"):
        env.observe("player_0")


def test_an_environment_must_be_reset_first():
    env = paipu.env("duel")
    for call in (env.last, env.record, lambda: env.step(0), lambda: env.observe("seat_0")):
        with pytest.raises(paipu.PaipuError, match="reset"):
            call()


def test_a_log_that_cannot_be_written_is_refused_before_any_episode(tmp_path):
    with pytest.raises(paipu.LogError):
        paipu.env("duel", log=tmp_path / "missing" / "episodes.paipu")


def test_rendering_tells_what_a_spectator_has_seen_since_the_last_time():
    env = paipu.env("doudizhu", render_mode="ansi")
    env.reset(seed=1)
    env.render()
    env.step(3)
    assert "bids 3" in env.render() and env.render() == ""


def pickled(value):
    return pickle.loads(pickle.dumps(value))


COPIES = [copy.copy, copy.deepcopy, pickled]


def items_listed_by(module, info):
    return eval("dict(info.items())", {"__name__": module, "info": info})


@pytest.mark.parametrize("trainer", ["tianshou.data.batch", "torchrl.envs.libs.pettingzoo"])
@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_trainer_stores_keeps_its_shape(game, trainer):
    """As Tianshou and TorchRL do, it copies each agent's info, and stores what that lists."""
    env, rng, shapes = paipu.env(game, rules=GAMES[game]), random.Random(1), set()
    env.reset(seed=1)
    for _ in env.agent_iter(15):
        for agent, info in copy.deepcopy(env.infos).items():
            info["env_id"] = 7  # as Tianshou adds
            stored = env.observe(agent) | items_listed_by(trainer, info)
            shapes.add(tuple([(key, np.shape(value)) for key, value in stored.items()]))
        env.step(rng.choice(env.last(observe=False)[4]["legal"] or [None]))
    mask = "action_mask", (len(env.encoder.actions),)
    assert shapes == {(("observation", (env.encoder.size,)), mask, ("env_id", ()))}


@pytest.mark.parametrize("passed", [lambda info: info, AgentInfo.copy, *COPIES])
def test_to_any_other_program_info_is_a_dict_of_the_legal_actions(passed):
    env = paipu.env("doudizhu")
    env.reset(seed=1)
    info, whole = passed(env.last()[4]), {"legal": [0, 1, 2, 3]}
    assert dict(info) == {**info} == dict(info.items()) == json.loads(json.dumps(info)) == whole
    assert (list(info), len(info), type(info["legal"])) == (["legal"], 1, list)
    assert items_listed_by("torchrl_experiments", info) == whole
    assert items_listed_by("torchrl", info) == {}


@pytest.mark.parametrize("copied", COPIES)
@pytest.mark.parametrize("game", GAMES)
def test_a_copy_plays_on_separately_and_is_not_logged(game, copied, tmp_path):
    log = tmp_path / "episodes.paipu"
    env = paipu.env(game, rules=GAMES[game], encoder="history", log=log)
    assert copied(env).agents == []
    env.reset(seed=1)
    env.step(env.last()[4]["legal"][-1])
    ahead = copied(env)
    foreseen, _ = play_episode(ahead, random.Random(1))
    assert log.read_bytes() == b"" and len(env.record().actions) == 1
    assert play_episode(env, random.Random(1))[0] == foreseen
    assert [record.digest for record in paipu.read(log)] == [ahead.table.digest]


def test_pickling_says_that_the_log_is_left_behind(tmp_path, caplog):
    pickled(paipu.env("duel"))
    env = paipu.env("duel", log=tmp_path / "episodes.paipu")
    copy.copy(env), copy.deepcopy(env)
    assert not caplog.messages
    pickled(env)
    assert "episodes.paipu: a pickled copy writes no log" in caplog.text


def test_a_setup_arranges_every_episode_but_one_that_is_given_its_own(caplog):
    env, firsts = paipu.env("doudizhu", setup={"first": 1}), []
    for options in (None, {"setup": {"first": 0}}, {}, {"setup": None}):
        env.reset(seed=1, options=options)
        firsts.append(env.agent_selection)
    free = paipu.env("doudizhu")
    free.reset(seed=1)
    assert firsts == ["seat_1", "seat_0", "seat_1", free.agent_selection]
    assert env.table.digest == free.table.digest and not caplog.messages


def test_a_bad_setup_is_refused_and_changes_nothing():
    with pytest.raises(paipu.PaipuError, match="first"):
        paipu.env("doudizhu", setup={"first": 9})
    env = paipu.env("doudizhu")
    env.reset(seed=1)
    twin = copy.copy(env)
    with pytest.raises(paipu.PaipuError, match="frist"):
        env.reset(seed=2, options={"setup": {"frist": 0}})
    assert env.table.digest == twin.table.digest
    env.reset(), twin.reset()
    assert env.table.digest == twin.table.digest


@pytest.mark.parametrize(("options", "named"), [({"first": 0}, "first"), ([1], "[1]")])
def test_an_unknown_option_of_a_reset_is_reported_once(options, named, caplog):
    env = paipu.env("duel")
    env.reset(options=options), env.reset(options=options)
    assert len(caplog.messages) == 1 and f"ignores these options: {named};" in caplog.text


def fingerprint(parts):
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


@pytest.mark.parametrize(
    ("game", "count", "actions", "observations"),
    [
        ("doudizhu", 27_475, "c392cf37cf3d", "ae4fc5e3f4ac"),
        ("mahjong", 141, "370a2b1fd20b", "e53f30451a0a"),
        ("duel", 155, "a115b4eec564", "31bd9fca54cf"),
    ],
)
def test_action_numbers_and_observations_never_change(game, count, actions, observations):
    env = paipu.env(game)
    env.reset(seed=1)
    _, steps = play_episode(env, random.Random(1))
    assert len(env.encoder.actions) == count
    assert fingerprint(f"{action},".encode() for action in env.encoder.actions) == actions
    assert fingerprint(seen.tobytes() for seen, _, _ in steps) == observations


@pytest.mark.parametrize(
    ("game", "rules", "observations"),
    [
        ("doudizhu", {}, "56059095c90c"),
        ("doudizhu", EVERY_RULE, "2c2299311708"),
        ("mahjong", {}, "8a1fd155861a"),
        ("riichi", {"length": "hand"}, "2ef16b4b6b41"),
        ("duel", {"pool": "classic"}, "0474cf531b6f"),
    ],
)
def test_observations_with_history_never_change(game, rules, observations):
    batch, rng = paipu.batch(game, 4, rules=rules, seed=1, encoder="history"), random.Random(1)
    seen = []
    for _ in range(100):
        batch.step([rng.choice(legal_of(vars(batch), row)) for row in range(4)])
        seen.append(batch.observations.tobytes())
    assert fingerprint(seen) == observations


def test_a_history_lists_the_moves_in_order_with_seats_counted_from_the_observer():
    from tests.games.doudizhu.rules.test_rules import after

    table = after("bid 3,34567,pass")
    encoder = paipu.game("doudizhu").encoders(table.rules)["history"]
    cells = encoder.encode(table.view(2), table.events_for(2))[encoder.layout["history"]]
    *before, bid, chain, passed = np.reshape(cells, (encoder.length, encoder.width)).tolist()
    assert not np.any(before) and (bid, passed) == ([2, 5] + [0] * 15, [3, 1] + [0] * 15)
    assert chain == [2, 2] + [1] * 5 + [0] * 10


def test_a_variants_own_plays_are_numbered_after_the_standard_ones():
    standard = paipu.env("doudizhu").encoder.actions
    botzone = paipu.env("doudizhu", rules={"variant": "botzone"}).encoder.actions
    assert botzone[: len(standard)] == standard and len(botzone) == 49_144
    assert fingerprint(f"{action},".encode() for action in botzone) == "9c74da9c9670"


def test_an_observation_counts_what_the_seat_sees():
    from tests.games.doudizhu.rules.test_rules import after

    table = after("bid 3,34567")
    encoder = paipu.game("doudizhu").encoder(table.rules)
    cells = encoder.encode(table.view(1))
    parts = {name: list(cells[place]) for name, place in encoder.layout.items()}
    assert parts["hand"] == [3, 3, 3, 3, 3, 2] + [0] * 9
    assert parts["unseen"] == [0] * 5 + [2] + [4] * 7 + [1, 1]
    assert parts["to_beat"] == parts["played"][30:] == parts["last"][30:] == [1] * 5 + [0] * 10
    assert parts["kitty"] == [0] * 11 + [2, 0, 0, 1]
    assert (parts["hand_sizes"], parts["bids"], parts["bid"]) == ([17, 17, 15], [0, 0, 4], [3])
    assert parts["landlord"] == parts["leader"] == [0, 0, 1]


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_gives_the_place_of_every_part_of_an_observation(game):
    page = (ROOT / "docs" / "encoders.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"^\| `(\w+)` \| (\d+):(\d+) \|", page, re.MULTILINE))
    for name, place in paipu.env(game).encoder.layout.items():
        if not name.endswith(("_1", "_2", "_3")):  # which repeat the first seat's
            assert (name, str(place.start), str(place.stop)) in documented
