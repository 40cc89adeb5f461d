"""A game in plain Python gets the same help, and the same errors, from both backends."""

import pytest

import paipu
from paipu.core.loading.registry import installed
from tests.support import play_on
from tests.testing.example_game import dice


def changed(**attributes):
    return type("Changed", (dice.LiarsDice,), attributes)()


def returning(**results):
    return changed(**{name: lambda *_, value=value: value for name, value in results.items()})


def played(game):
    table = paipu.Table(game, seed=1)
    table.act(table.to_act[0], table.legal(0)[0])
    table.act(1, "call")
    return table


def test_lists_become_tuples_even_inside_events():
    table = paipu.Table(dice.LiarsDice(), seed=1)
    assert table.to_act == (0,)
    assert type(table.legal(0)) is type(table.events[-1].cups) is tuple
    assert played(dice.LiarsDice()).scores in [(1, -1), (-1, 1)]


def test_generators_will_do_and_their_refusals_are_kept():
    def decide(self, *arguments):
        yield from dice.LiarsDice.decide(self, *arguments)

    game = changed(decide=decide, event_types=list(dice.LiarsDice.event_types))
    with installed(game):
        assert paipu.audit(played(game).record()).ok
    with pytest.raises(paipu.IllegalAction, match="will not do"):
        paipu.Table(game).act(0, "call")


def test_methods_from_a_mixin_are_helped_too():
    class Scoring:
        def scores(self, state):
            return [2, -2]

    class Mixed(Scoring, dice.LiarsDice):
        pass

    assert played(Mixed()).scores == (2, -2)


def test_a_built_in_game_can_be_subclassed():
    class Generous(type(paipu.game("doudizhu"))):
        def scores(self, state):
            return [1, 1, 1]

    assert paipu.simulate(Generous(), games=2, seed=1).scores == (2, 2, 2)


@pytest.mark.parametrize("name", ["doudizhu", "duel", "mahjong", "riichi"])
def test_a_subclass_of_a_built_in_game_is_played_by_its_own_rules(name, tmp_path):
    applied = []

    class Timid(type(paipu.game(name))):
        def legal(self, state, seat):
            return super().legal(state, seat)[-1:]

        def apply(self, state, event):
            applied.append(event)
            return super().apply(state, event)

    table = play_on(paipu.Table(Timid(), seed=1))
    assert applied == [event for event in table.events if isinstance(event, Timid.event_types)]

    paipu.simulate(Timid(), games=1, seed=1, log=tmp_path / "timid.paipu")
    (record,) = paipu.read(tmp_path / "timid.paipu")
    assert all(action == legal[-1] for _, _, legal, action in record.steps())


class Noted(paipu.Event, tag=90, frozen=True):
    note: list[int] | bool | int


def test_short_events_are_read_as_stored_whatever_was_read_before():
    opening = [Noted([1]), Noted(1), Noted(True)]
    game = changed(
        event_types=(*dice.LiarsDice.event_types, Noted),
        start=lambda self, *arguments: [*dice.LiarsDice.start(self, *arguments), *opening],
        apply=lambda self, state, event: (
            state if type(event) is Noted else dice.LiarsDice.apply(self, state, event)
        ),
    )
    log = bytes(paipu.Table(game, seed=1).record())
    with installed(game):
        next(paipu.read(log)).events[-3].note.append(2)
        assert repr(list(next(paipu.read(log)).events[-3:])) == repr(opening)


@pytest.mark.parametrize(
    ("results", "message"),
    [
        ({"scores": [0.5, -0.5]}, r"Changed.scores: a score must be a whole number .* not 0.5"),
        ({"scores": {0: 1, 1: -1}}, "list or tuple of scores by seat"),
        ({"scores": [2**64, 0]}, "a score must be a whole number"),
        ({"scores": None}, "list or tuple of scores by seat, not None"),
        ({"scores": [1]}, "gives 1 scores, not one a seat"),
        ({"seats": 65}, "number of seats must be a whole number from 1 to 64"),
        ({"seats": "2"}, "number of seats must be a whole number"),
        ({"to_act": 0}, "Changed.to_act: it must return a list or tuple of seats, not 0"),
        ({"to_act": [None]}, "a seat must be a whole number"),
        ({"legal": {dice.Call()}}, "list or tuple of actions"),
        ({"legal": ["call"]}, "'call' is not a paipu.Action"),
        ({"parse": None}, "Changed.parse: None is not a paipu.Action"),
        ({"decide": dice.BidMade(0, 1, 1)}, "list or tuple of events"),
        ({"decide": []}, "must give an event that names it"),
        ({"decide": [dice.Call()]}, "not of a class in event_types"),
        (
            {"decide": [dice.BidMade(0, "1", 1)]},
            "BidMade does not fit .*: count must be a whole number, not text",
        ),
        ({"start": [dice.Rolled([[object()]])]}, "Rolled does not fit its annotations"),
    ],
)
def test_a_wrong_result_is_named(results, message):
    with pytest.raises(paipu.PaipuError, match=message):
        played(returning(**results))


@pytest.mark.parametrize("method", ["apply", "to_act", "scores"])
def test_a_step_on_which_the_game_fails_changes_nothing(method):
    broken = []

    def failing(self, *arguments):
        return 1 // 0 if broken else getattr(dice.LiarsDice, method)(self, *arguments)

    table = paipu.Table(changed(**{method: failing}), seed=1)
    table.act(0, table.legal(0)[0])
    before = table.events, table.view(0), table.to_act, table.digest
    broken.append(True)
    with pytest.raises(ZeroDivisionError):
        table.act(1, "call")
    assert (table.events, table.view(0), table.to_act, table.digest) == before
    broken.clear()
    table.act(1, "call")
    assert table.record() == played(dice.LiarsDice()).record()


def test_a_wrong_action_of_is_named():
    with pytest.raises(paipu.PaipuError, match="a seat and an action, or None"):
        paipu.game(returning(action_of=dice.Call())).action_of([])


class Untagged(paipu.Event):
    pass


class Twin(paipu.Event, tag=1):
    pass


class Negative(paipu.Event, tag=-20):
    pass


class Unstorable(paipu.Event, tag=9):
    either: tuple[int, ...] | list[str]


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        *[({"name": name}, "name cannot be") for name in ["", "骰子", "a b", "a" * 32, "a\n", 1]],
        ({"version": 128}, "version must be a whole number from 1 to 127"),
        ({"version": "1.0"}, "version must be a whole number"),
        ({"rules_type": dict}, "rules_type must be a subclass of paipu.Settings"),
        ({"event_types": ()}, "must list the events"),
        ({"event_types": dice.Rolled}, "must list the events"),
        ({"event_types": [dice.Bid]}, "no subclass of paipu.Event"),
        ({"event_types": [Untagged]}, "Untagged needs a whole number from 0 as its tag"),
        ({"event_types": [Negative]}, "Negative needs a whole number from 0"),
        ({"event_types": [dice.BidMade, Twin]}, "BidMade and Twin both have tag 1"),
        ({"event_types": [Unstorable]}, "a field that cannot be stored"),
    ],
)
def test_a_wrong_definition_is_refused_before_a_log_is_begun(attributes, message, tmp_path):
    with pytest.raises(paipu.PaipuError, match=message):
        paipu.Table(changed(**attributes), log=tmp_path / "game.paipu")
    assert not list(tmp_path.iterdir())


def test_missing_methods_are_listed():
    class Begun(paipu.Game):
        name = "begun"
        event_types = (Twin,)

        def seats(self, rules):
            return 2

    with pytest.raises(paipu.PaipuError, match=r"Begun must also define: start, to_act, .*view"):
        paipu.Table(Begun())


def test_a_class_is_not_taken_for_a_game_that_is_not_installed():
    with pytest.raises(paipu.PaipuError, match=r"give LiarsDice\(\)"):
        paipu.Table(dice.LiarsDice)


def test_the_longest_name_and_last_version_can_be_read_back():
    game = changed(name="a" * 31, version=127)
    with installed(game):
        assert paipu.audit(played(game).record()).ok
