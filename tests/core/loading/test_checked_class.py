"""Loading leaves a game as its author wrote it, and a subclass is played by its own rules."""

import copy
import dataclasses
import inspect
import pickle
from typing import Generic, TypeVar
from unittest import mock

import pytest

import paipu
from paipu.core.loading.registry import installed
from paipu.games.doudizhu import Bid, BidMade, DouDizhu, Passed
from paipu.games.duel import Duel
from paipu.games.mahjong import Mahjong
from tests.support import play_on
from tests.testing.example_game import dice

BUILT_IN = pytest.mark.parametrize("parent", [DouDizhu, Mahjong, Duel])


@dataclasses.dataclass(frozen=True, slots=True)
class Multiplied(DouDizhu):
    times: int

    def scores(self, state):
        return [self.times * score for score in DouDizhu.scores(self, state)]


def test_loading_changes_neither_a_class_nor_an_instance():
    class Mine(dice.LiarsDice):
        def scores(self, state):
            return [0, 0]

    game = Mine()
    before = [dict(vars(each)) for each in (game, Mine, dice.LiarsDice)]
    assert play_on(paipu.Table(game)).scores == (0, 0)
    assert [dict(vars(each)) for each in (game, Mine, dice.LiarsDice)] == before
    assert (type(game), game.scores(None)) == (Mine, [0, 0])


def test_a_loaded_game_is_still_of_its_class_and_shares_its_attributes():
    given = dice.LiarsDice()
    game = paipu.game(given)
    given.note = "mine"
    assert isinstance(game, dice.LiarsDice)
    assert (game.note, paipu.game(game)) == ("mine", game)


def test_a_game_that_cannot_be_hashed_is_played_and_read():
    game = dataclasses.dataclass(type("Unhashable", (dice.LiarsDice,), {}))()
    with installed(game):
        assert paipu.audit(play_on(paipu.Table(game)).record()).ok


def test_an_instance_keeps_its_fields_in_other_processes():
    once = paipu.simulate("doudizhu", games=3, seed=1).scores
    game = pickle.loads(pickle.dumps(paipu.game(Multiplied(3))))
    assert paipu.simulate(game, games=3, seed=1, jobs=2).scores == tuple(3 * n for n in once)


def test_the_class_of_a_loaded_game_can_be_subclassed():
    class Level(type(paipu.game(dice.LiarsDice()))):
        def scores(self, state):
            return [0 * score for score in super().scores(state)]

    assert play_on(paipu.Table(Level())).scores == (0, 0)


@BUILT_IN
def test_a_subclass_that_changes_nothing_writes_the_same_bytes(parent, tmp_path):
    class Same(parent):
        def decide(self, state, seat, action, chance):
            return super().decide(state, seat, action, chance)

    for game, log in ((parent.name, tmp_path / "theirs"), (Same(), tmp_path / "ours")):
        paipu.simulate(game, games=3, seed=1, log=log)
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "theirs").read_bytes()


@BUILT_IN
def test_a_state_that_a_subclass_keeps_never_changes(parent):
    kept = []

    class Keeping(parent):
        def decide(self, state, seat, action, chance):
            kept.append((state, repr(state)))
            return super().decide(state, seat, action, chance)

    paipu.simulate(Keeping(), games=1, seed=1)
    assert kept
    assert all(repr(state) == then for state, then in kept)


@BUILT_IN
def test_a_built_in_games_methods_take_the_arguments_that_game_names(parent):
    table = play_on(paipu.Table(parent(), seed=1), most=3)
    game, seat = paipu.game(parent.name), table.to_act[0]
    given = {
        "rules": table.rules,
        "setup": None,
        "options": (None,) * table.seats,
        "chance": paipu.Chance(b"key"),
        "state": table.state,
        "seat": seat,
        "view": table.view(seat),
        "action": table.legal(seat)[0],
        "text": str(table.legal(seat)[0]),
        "event": table.events[-1],
        "events": table.events_for(seat),
        "lang": "en",
        "names": table.players,
        "played": 1,
        "file": None,
    }
    for name in set(vars(parent)) & set(vars(paipu.Game)) - {"scores", "apply", "check_options"}:
        if name[0] != "_" and inspect.isfunction(declared := vars(paipu.Game)[name]):
            names = list(inspect.signature(declared).parameters)[1:]
            getattr(game, name)(**{each: given[each] for each in names})
    assert game.apply(state=table.state, event=table.events[0]) == table.state
    with pytest.raises(paipu.PaipuError, match="no scores"):
        game.scores(state=table.state)


def test_events_that_a_subclass_changes_are_checked():
    class Wrong(DouDizhu):
        def decide(self, state, seat, action, chance):
            super().decide(state, seat, action, chance)
            return (BidMade(seat, "3"),)

    class Narrow(DouDizhu):
        event_types = tuple(kind for kind in DouDizhu.event_types if kind is not Passed)

        def decide(self, state, seat, action, chance):
            return super().decide(state, seat, action, chance)

    with pytest.raises(paipu.PaipuError, match=r"Wrong\.decide: BidMade does not fit"):
        paipu.Table(Wrong(), seed=7).act(2, Bid(3))
    with pytest.raises(paipu.PaipuError, match="not of a class in event_types"):
        paipu.Table(Narrow(), seed=7).act(2, "pass")


def test_the_class_of_a_loaded_game_makes_games():
    game = paipu.game(Multiplied(3))
    assert type(type(game)(2)) is type(dataclasses.replace(game, times=2)) is Multiplied


def test_a_copy_of_a_loaded_game_has_attributes_of_its_own():
    game = paipu.game(dice.LiarsDice())
    game.stake = 1
    other = copy.copy(game)
    other.stake = 2
    assert (game.stake, other.stake, game == other) == (1, 2, False)


def test_a_games_own_hooks_and_private_names_are_left_alone():
    class Named(Generic[TypeVar("T")], dice.LiarsDice):
        def __init_subclass__(cls, *, name):
            cls.name = name

    class Mine(Named, name="mine"):
        _given = "mine"

        def _dispatch(self):
            return self._given

    assert play_on(paipu.Table(Mine())).game == paipu.game(Mine())._dispatch() == "mine"


@pytest.mark.parametrize("method", ["legal", "decide"])
def test_a_method_that_is_patched_in_later_is_called(method):
    class Later(DouDizhu):
        pass

    play_on(paipu.Table(Later()))
    given, real = DouDizhu(), getattr(DouDizhu(), method)
    for owner, game in ((Later, Later()), (given, given)):
        with mock.patch.object(owner, method, side_effect=real) as spy:
            play_on(paipu.Table(game))
        assert spy.called
