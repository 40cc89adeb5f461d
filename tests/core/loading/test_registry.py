"""A log is read under the version of the rules that it names, or kept whole if that is missing."""

import functools
import pickle
from types import SimpleNamespace

import pytest

import paipu
from paipu.core.loading import registry
from paipu.core.loading.registry import installed, is_installed
from paipu.games.doudizhu import DouDizhu
from tests.support import play_on


class Second(DouDizhu):
    name = "stakes"
    version = 2

    def scores(self, state):
        return [2 * score for score in super().scores(state)]


class First(Second):
    version = 1

    def scores(self, state):
        return DouDizhu.scores(self, state)


Second.earlier = (First,)


class Third(Second):
    version = 3
    earlier = (Second,)


def played(game, seed=1, most=None, **terms):
    return play_on(paipu.Table(game, seed=seed, **terms), most=most).record()


def test_a_name_gives_the_newest_version_and_a_number_any_older_one():
    with installed(Third()):
        assert paipu.Table("stakes").version == 3
        for kind in (First, Second, Third):
            assert isinstance(paipu.game("stakes", kind.version), kind)
            assert paipu.game("stakes", kind.version).version == kind.version
    assert paipu.game(Third(), 1).version == 1


@pytest.mark.parametrize("version", [0, 3, "1", True, 1.0, [1]])
def test_a_version_that_is_not_installed_is_refused_with_those_that_are(version):
    with installed(Second()), pytest.raises(paipu.PaipuError, match=r"installed are: 1, 2$"):
        paipu.game("stakes", version)


def test_an_old_log_is_read_audited_resumed_and_forked_under_its_own_version():
    old, begun, new = played(First()), played(First(), most=10), played(Second(), seed=2)
    assert played(Second()).scores == tuple(2 * score for score in old.scores)
    with installed(Second()):
        read = list(paipu.read([old, new]))
        assert [(record.version, record.installed) for record in read] == [(1, True), (2, True)]
        assert paipu.audit([old, new]).ok
        for table in (paipu.Table.resume(bytes(begun)), read[0].fork(10)):
            for move in old.actions[10:]:
                table.act(*move)
            assert (table.version, table.scores) == (1, old.scores)


def test_a_log_that_claims_the_wrong_version_is_found_out():
    lying = type("Lying", (Second,), {"version": 1})
    with installed(Second()):
        assert [each.code for each in paipu.audit(played(lying())).findings] == ["wrong_scores"]


def test_house_rules_under_another_name_do_not_inherit_older_versions():
    with installed(type("House", (Second,), {"name": "house"})()):
        assert paipu.game("house").version == 2
        with pytest.raises(paipu.PaipuError, match=r"installed are: 2$"):
            paipu.game("house", 1)


@pytest.mark.parametrize(
    ("earlier", "message"),
    [
        (First, "must be a tuple of Game classes"),
        ((First(),), "no subclass of paipu.Game"),
        ((DouDizhu,), "version 1 of doudizhu; it lists only versions of stakes before 2"),
        ((Third,), "version 3 of stakes; it lists only versions of stakes before 2"),
        ((First, type("Other", (First,), {})), "two of version 1: First and Other"),
    ],
)
def test_a_wrong_list_of_older_versions_is_named(earlier, message):
    game = type("Wrong", (Second,), {"earlier": earlier})()
    with pytest.raises(paipu.PaipuError, match=f"Wrong.earlier .*{message}"), installed(game):
        pass


def test_only_the_very_rules_that_a_log_would_be_read_by_count_as_installed():
    tuned = Second()
    tuned.stake = 5
    with installed(Second()):
        assert all(map(is_installed, [DouDizhu(), First(), Second(), paipu.game("stakes")]))
        assert not any(map(is_installed, [tuned, Third(), type("Same", (DouDizhu,), {})()]))


@pytest.mark.parametrize("game", [Second(), type("Newer", (DouDizhu,), {"version": 2})()])
def test_a_game_that_is_not_installed_is_listed_and_copied_and_hides_none(game, tmp_path):
    times = iter(range(1000))
    ours = played(game, players=list("abc"), meta={"order": 7}, clock=lambda: next(times))
    log = bytes(ours) + bytes(played("doudizhu", seed=2))
    missing, after = paipu.read(log)
    assert (missing.installed, after.installed) == (False, True)
    for name in [
        "id",
        "game",
        "version",
        "players",
        "meta",
        "parent",
        "over",
        "scores",
        "digest",
        "started",
        "ended",
    ]:
        assert getattr(missing, name) == getattr(ours, name)
    assert "not installed" in repr(missing)
    assert pickle.loads(pickle.dumps(missing)) == ours

    assert paipu.write(tmp_path / "copy", paipu.read(log)) == 2
    assert list(paipu.read(tmp_path / "copy")) == [ours, after]
    uses = [
        *[lambda name=name: getattr(missing, name) for name in ("events", "actions", "rules")],
        lambda: missing.state_at(0),
        lambda: missing.view_at(0, 0),
        lambda: missing.fork(0),
        lambda: list(missing.steps()),
        lambda: paipu.Table.resume(bytes(ours)),
    ]
    for use in uses:
        with pytest.raises(paipu.LogError, match="is not installed"):
            use()


def test_a_changed_game_is_noticed_though_it_is_not_installed():
    record = played(Second(), players=["abc", "def", "ghi"])
    changed = paipu.Record(None, record.events, record._stored.replace(b"abc", b"abd"))
    with pytest.raises(paipu.LogError, match="do not match its digest"):
        next(paipu.read(bytes(changed)))


def test_an_instance_counts_as_installed_whatever_it_has_worked_out():
    class Caching(Second):
        def __init__(self):
            self.weights = First()  # which equals only itself

        @functools.cached_property
        def deck(self):
            return list(range(54))

    with installed(Caching()):
        assert paipu.game("stakes").deck
        assert is_installed(Caching())


def test_a_plug_in_that_fails_in_any_way_hides_no_other_game(monkeypatch):
    class Old(First):
        def __init__(self):
            raise FileNotFoundError("its cards are gone")

    broken = type("Broken", (Second,), {"earlier": (Old,)})
    points = {**registry._entry_points(), "stakes": SimpleNamespace(load=lambda: broken)}
    log = [played(Second()), played("doudizhu")]
    monkeypatch.setattr(registry, "_entry_points", lambda: points)
    (finding,) = (report := paipu.audit(log)).findings
    assert (report.games, finding.code) == (2, "unsupported")
    assert "fails to load: its cards are gone" in finding.message
