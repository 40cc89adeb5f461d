"""The sampler and the bots under each combination of options."""

import itertools
import random

import pytest

import paipu
from tests.games.doudizhu.rules.test_rules import after
from tests.support import run_python

GAME = paipu.game("doudizhu")
COMBINATIONS = [
    {"landlord": landlord, "doubling": doubling, "showing": showing, "wild": wild, "cap": cap}
    for landlord, cap in (("bid", None), ("rob", 192), ("random", 4))
    for doubling, showing, wild in itertools.product((False, True), repeat=3)
]
# The pure backend is slow, so it tries only the robbing game with every other rule on.
TRIED = COMBINATIONS if paipu.BACKEND == "compiled" else COMBINATIONS[15:16]


def label(rules):
    return "-".join(key if value is True else str(value) for key, value in rules.items() if value)


def play_out(state, chance):
    """With the first action that is not a pass, where there is one."""
    while acting := GAME.to_act(state):
        action = GAME.legal(state, acting[0])[:2][-1]
        for event in GAME.decide(state, acting[0], action, chance):
            state = GAME.apply(state, event)
    return state


@pytest.mark.parametrize("rules", TRIED, ids=label)
def test_a_guess_looks_the_same_to_the_seat_and_plays_to_the_end(rules):
    seed = COMBINATIONS.index(rules)
    table, rng = paipu.Table("doudizhu", rules=rules, seed=seed), random.Random(seed)
    chance = paipu.Chance(b"guesses")
    for _ in range(12):
        seat = rng.choice(table.to_act)
        view, legal = table.view(seat), table.legal(seat)
        state = GAME.sampler(view, table.events_for(seat))(chance)
        assert GAME.view(state, seat) == view and GAME.legal(state, seat) == legal
        if view.phase == "doubling" and len(table.to_act) == 1:
            assert sum(GAME.scores(play_out(state, chance))) == 0
        table.act(seat, "show" if str(legal[-1]) == "show" else rng.choice(legal))
    assert sum(GAME.scores(play_out(state, chance))) == 0


def test_a_guess_does_not_know_who_else_has_doubled():
    table = after("bid 3,double 4", doubling=True)
    for seat, to_act in ((0, (1, 2)), (1, (0, 1, 2))):
        state = GAME.sampler(table.view(seat), table.events_for(seat))(paipu.Chance(b"any"))
        assert GAME.view(state, seat) == table.view(seat) and GAME.to_act(state) == to_act


@pytest.mark.parametrize("rules", TRIED, ids=label)
def test_the_bots_play_legally(rules):
    bots, seed = ["search@1", "rule", "random"], COMBINATIONS.index(rules)
    assert sum(paipu.simulate("doudizhu", games=1, seed=seed, bots=bots, rules=rules).wins) > 0


GAME_WITH_EVERY_RULE = """
import paipu
rules = {"landlord": "rob", "doubling": True, "showing": True, "wild": True}
table = paipu.Table("doudizhu", rules=rules, seed=3)
while not table.over:
    seat = table.to_act[0]
    bot = paipu.bot("doudizhu", "search", 1, effort=1)
    for event in table.events_for(seat):
        bot.observe(event)
    table.act(seat, bot.choose(table.view(seat), table.legal(seat)))
print(table.digest, *[type(event).__name__ for event in table.events])
"""


def test_search_plays_the_same_game_on_both_backends():
    compiled, pure = [run_python("-c", GAME_WITH_EVERY_RULE, pure=pure) for pure in (False, True)]
    assert compiled == pure and "PlayedWild" in pure
