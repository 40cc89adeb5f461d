"""The duel as a whole: its conformance, and house rules made by subclassing it."""

import pickle

import pytest

import paipu
from paipu.core.loading import registry
from paipu.games.duel import Duel, PowerUsed
from paipu.games.duel.rules.actions import Power
from paipu.games.duel.rules.effects import keywords
from paipu.testing import check_game
from tests.games.duel.duels import (
    HARE,
    MOTH,
    SNAIL,
    SWARM,
    WALL,
    card,
    duel,
    play,
)


class NoPowers(Duel):
    name = "duel-no-powers"

    def legal(self, state, seat):
        return [action for action in super().legal(state, seat) if not isinstance(action, Power)]

    def decide(self, state, seat, action, chance):
        if isinstance(action, Power):
            raise paipu.IllegalAction("heroes have no powers here")
        return super().decide(state, seat, action, chance)


def test_a_subclass_plays_and_audits_by_its_own_rules(tmp_path):
    with registry.installed(NoPowers()):
        paipu.simulate("duel-no-powers", games=5, seed=1, log=tmp_path / "log")
        records = list(paipu.read(tmp_path / "log"))
        assert paipu.audit(tmp_path / "log").ok
        assert [len(record.scores) for record in records] == [2] * 5
        assert PowerUsed not in {type(event) for record in records for event in record.events}


def test_states_and_custom_rules_pickle():
    table = duel([HARE])
    play(table, "summon 1 at 1")
    assert pickle.loads(pickle.dumps((table.state, table.rules))) == (table.state, table.rules)


def test_the_duel_conforms():
    check_game("duel", games=3)


def test_the_duel_conforms_with_other_pools():
    crowded = [*SWARM, WALL, HARE, SNAIL, MOTH, card("All", 2, 3, *keywords.KEYWORDS)]
    check_game("duel", rules=[{"pool": "random"}, {"pool": crowded}], bots=[], games=1)


@pytest.mark.parametrize("pool", ["starter", "classic"])
@pytest.mark.parametrize(("coin", "mulligan"), [(True, False), (False, True), (True, True)])
def test_the_duel_conforms_with_the_coin_and_the_mulligan(pool, coin, mulligan):
    check_game("duel", rules={"pool": pool, "coin": coin, "mulligan": mulligan}, bots=[], games=1)
