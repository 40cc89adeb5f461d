"""House rules, as a subclass of `Mahjong`."""

import pytest

import paipu
from paipu.core.loading import registry
from paipu.games.mahjong import Chow, Mahjong
from paipu.testing import check_game
from tests.games.mahjong.tables import legal, play


class NoChows(Mahjong):
    name = "mahjong_without_chows"

    def legal(self, state, seat):
        return [action for action in super().legal(state, seat) if type(action) is not Chow]

    def decide(self, state, seat, action, chance):
        if type(action) is Chow and seat in self.to_act(state):
            raise paipu.IllegalAction("this house allows no chows")
        return super().decide(state, seat, action, chance)


def test_a_subclass_plays_by_its_own_rules():
    setup = {"hands": ["369m369p369s1234z", "1233m222p888s555z"], "wall": "1z", "dealer": 0}
    table = play(paipu.Table(NoChows(), rules={"seats": 2}, setup=setup, seed=1), "3m")
    assert legal(table, 1)[:2] == ["pass", "pung 3m"]
    with pytest.raises(paipu.IllegalAction, match="allows no chows"):
        table.act(1, "chow 123m")


def test_a_subclass_conforms():
    with registry.installed(NoChows()):
        check_game(NoChows.name, games=1, bots=[])
