"""Conformance, and house rules as a subclass of `Riichi`."""

import pytest

import paipu
from paipu.games.riichi import NineTerminals, Riichi
from paipu.testing import check_game
from tests.games.riichi.tables import GAME, SCATTERED, legal, positions


def test_a_hand_conforms():
    rules = {"length": "hand", "variant": "majsoul", "red_fives": False, "open_tanyao": False}
    check_game("riichi", rules=rules, games=1)


def test_the_end_of_a_match_conforms():
    setup = {"round": "E3", "points": [40000, 20000, 20000, 20000]}
    check_game("riichi", rules={"length": "east"}, setup=setup, games=1)


def test_points_are_conserved_and_a_watched_match_is_the_same_as_an_unwatched_one():
    for table, _ in positions(1, length="east"):
        assert sum(table.state.points) + 1000 * table.state.sticks == 100_000
    again = paipu.Table("riichi", rules={"length": "east"}, seed=1)
    for seat, action in filter(None, (GAME.action_of([event]) for event in table.events[5:-2])):
        again.act(seat, action)
    assert (again.digest, again.state) == (table.digest, table.state)


class NoCallingOff(Riichi):
    name = "riichi_without_nine_terminals"

    def legal(self, state, seat):
        return [each for each in super().legal(state, seat) if type(each) is not NineTerminals]

    def decide(self, state, seat, action, chance):
        if type(action) is NineTerminals:
            raise paipu.IllegalAction("this house plays every hand out")
        return super().decide(state, seat, action, chance)


def test_a_subclass_plays_by_its_own_rules():
    table = paipu.Table(NoCallingOff(), setup={"hands": [SCATTERED], "wall": "2m"}, seed=1)
    assert legal(table, 0) == []
    with pytest.raises(paipu.IllegalAction, match="plays every hand out"):
        table.act(0, "nine terminals")
