"""To whom effects happen, and what may be aimed at."""

from collections import Counter

import pytest

import paipu
from paipu.games.duel import Cast, Picked, Summon, Swap, Triggered
from tests.games.duel.duels import (
    BEAR,
    FOX,
    MOUSE,
    WALL,
    board,
    card,
    duel,
    health,
    legal,
    minion_with,
    play,
    refused,
    spell,
)

OXEN = [card(f"Ox {n}", 1, 5) for n in range(3)]


def crowded(last, seed=0):
    """Seat 0 is to play `last`, with three oxen on its board and two walls against it."""
    table = duel([*OXEN, last], [WALL, WALL], seed=seed)
    play(table, "summon 1 at 1; summon 1 at 2; summon 1 at 3; end; summon 1; summon 1; end")
    return table


def damage_taken(table):
    view = table.view(None)
    return [[30 - view.heroes[n].health, *[each.damage for each in view.boards[n]]] for n in (0, 1)]


@pytest.mark.parametrize(
    ("target", "mine", "theirs"),
    [
        ("self", [0, 0, 1, 0, 0], [0, 0, 0]),
        ("adjacent", [0, 1, 0, 1, 0], [0, 0, 0]),
        ("my hero", [1, 0, 0, 0, 0], [0, 0, 0]),
        ("enemy hero", [0, 0, 0, 0, 0], [1, 0, 0]),
        ("all minions", [0, 1, 1, 1, 1], [0, 1, 1]),
        ("friendly minions", [0, 1, 1, 1, 1], [0, 0, 0]),
        ("enemy minions", [0, 0, 0, 0, 0], [0, 1, 1]),
    ],
)
def test_each_target_is_whom_it_says(target, mine, theirs):
    table = crowded(minion_with(f"battlecry: damage 1 to {target}", 1, 5))
    play(table, "summon 1 at 2")
    assert damage_taken(table) == [mine, theirs]


@pytest.mark.parametrize(
    ("effects", "aims"),
    [
        ("damage 1 to target", "my hero,my 1,my 2,my 3,enemy hero,enemy 1,enemy 2"),
        ("damage 1 to target minion", "my 1,my 2,my 3,enemy 1,enemy 2"),
        ("destroy target", "my 1,my 2,my 3,enemy 1,enemy 2"),
        ("damage 1 to target enemy minion", "enemy 1,enemy 2"),
        ("damage 1 to target; heal 1 to target friendly minion", "my 1,my 2,my 3"),
    ],
)
def test_a_spell_may_be_aimed_as_it_says_whatever_has_taunt(effects, aims):
    casts = [move for move in legal(crowded(spell(effects))) if move.startswith("cast")]
    assert casts == [f"cast 1 on {aim}" for aim in aims.split(",")]


def test_an_effect_for_minions_passes_a_chosen_hero_by():
    table = crowded(spell("freeze target; damage 3 to target"))
    play(table, "cast 1 on enemy hero")
    assert health(table) == [30, 27]


@pytest.mark.parametrize(
    ("target", "possible"),
    [
        ("random enemy", {(1, 0), (1, 1), (1, 2)}),
        ("random enemy minion", {(1, 1), (1, 2)}),
        ("random friendly minion", {(0, 1), (0, 2), (0, 3)}),
    ],
)
def test_chance_picks_a_random_target_and_the_log_records_it(target, possible):
    picks = Counter()
    for seed in range(20):
        _, picked, damaged = play(crowded(spell(f"damage 1 to {target}"), seed), "cast 1")
        assert picked == Picked(damaged.seat, damaged.place)
        picks[picked.seat, picked.place] += 1
    assert set(picks) == possible


def test_a_random_target_is_never_dead_and_may_be_nobody():
    table = crowded(spell("; ".join(["destroy random enemy minion"] * 3)))
    assert [type(event) for event in play(table, "cast 1")].count(Picked) == 2
    assert board(table, 1) == []


def test_a_spell_with_no_possible_target_cannot_be_cast():
    table = duel([spell("destroy target minion; draw 1")])
    assert legal(table) == ["end", "power"]
    refused(table, "cast 1", "nothing to be cast on")


def test_a_minion_with_no_possible_target_is_summoned_without_its_battlecry():
    table = duel([minion_with("battlecry: heal 2 to target minion; battlecry: draw 1")])
    assert "summon 1 at 1" in legal(table)
    refused(table, "summon 1 at 1 on my 1", "takes no target now")
    assert Triggered not in map(type, play(table, "summon 1 at 1"))
    assert table.view(0).hand_sizes[0] == 3


def test_a_battlecry_that_can_be_aimed_must_be():
    table = crowded(minion_with("battlecry: damage 1 to target enemy minion"))
    assert [move for move in legal(table) if move.startswith("summon")][:3] == [
        "summon 1 at 1 on enemy 1",
        "summon 1 at 1 on enemy 2",
        "summon 1 at 2 on enemy 1",
    ]
    refused(table, "summon 1 at 1", "must be played on enemy 1 or enemy 2")
    refused(table, "summon 1 at 1 on enemy hero", "must be played on enemy 1 or enemy 2")


def test_a_target_keeps_its_identity_as_places_shift():
    table = duel([FOX, BEAR, minion_with("battlecry: buff 1/1 to target", name="Smith")])
    summoned, *_ = play(table, "summon 1 at 1; summon 1 at 2; summon 1 at 1 on my 2")
    assert board(table, 0) == ["Smith 1/1", "Fox 3/2", "Bear 3/6"]
    assert [each.id for each in table.view(1).boards[0]] == [3, 1, 2]
    assert paipu.game("duel").describe(summoned).endswith("on seat 0's minion 3")


def test_a_card_is_cast_or_summoned_by_its_kind():
    table = duel([MOUSE, spell("draw 1")])
    refused(table, "cast 1", "that is a minion; summon 1")
    refused(table, "summon 2", "that is a spell; cast 2")
    refused(table, "cast 2 on enemy hero", "takes no target")
    refused(table, "cast 9", "holds only cards 1 to 4", "not_held")


@pytest.mark.parametrize(
    "action",
    [
        Cast(1, "mine"),
        Cast(1, "my", 1.0),
        Cast(1, [], 0),
        Cast(None),
        Summon(2, 1, None, 3),
        Swap(3),
    ],
)
def test_an_action_made_by_hand_from_nonsense_is_refused(action):
    table = duel([spell("damage 1 to target"), MOUSE])
    with pytest.raises(paipu.IllegalAction):
        table.act(0, action)
