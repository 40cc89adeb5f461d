"""Triggers, deaths, and the ways in which effects end a game."""

import pytest

import paipu
from paipu.games.duel import Died, Stalled, Triggered
from paipu.games.duel.rules.cards import MOST_EVENTS
from tests.games.duel.duels import (
    BEAR,
    FOX,
    HARE,
    MOUSE,
    SNAIL,
    board,
    duel,
    health,
    minion_with,
    names,
    play,
    spell,
)


def fired(events):
    return [event.card.name for event in events if type(event) is Triggered]


def rattler(name, effects="damage 1 to enemy hero", health=1):
    return minion_with(f"deathrattle: {effects}", 1, health, name=name)


def test_a_battlecry_happens_when_its_minion_is_played():
    table = duel([minion_with("battlecry: damage 2 to enemy hero; battlecry: draw 1")])
    play(table, "summon 1")
    assert (health(table), table.view(0).hand_sizes[0]) == ([30, 28], 4)


def test_turn_triggers_happen_in_their_owners_turns_only():
    effects = "turn start: damage 1 to my hero; turn end: damage 2 to enemy hero"
    table, seen = duel([minion_with(effects)]), []
    play(table, "summon 1")
    for _ in range(3):
        play(table, "end")
        seen.append(health(table))
    assert seen == [[30, 28], [29, 28], [29, 26]]


def test_turn_triggers_fire_in_the_order_summoned_and_not_for_the_dead():
    killer = minion_with("turn end: destroy adjacent", name="Killer")
    pingers = [minion_with("turn end: damage 1 to enemy hero", name=name) for name in "AB"]
    table = duel([pingers[0], killer, pingers[1]])
    assert fired(play(table, "summon 1; summon 1; summon 1; end")) == ["A", "Killer"]


def test_a_turns_triggers_come_before_its_draw():
    table = duel([minion_with("turn start: draw 9")])
    play(table, "summon 1; end; end")
    assert (table.view(0).phase, table.view(0).hand_sizes[0]) == ("discarding", 11)


def test_damaged_fires_for_each_damage_even_the_last_but_not_for_a_shield():
    sore = minion_with("damaged: damage 1 to enemy hero", 1, 2, "shield")
    table = duel([sore, spell("; ".join(["damage 1 to all minions"] * 4))])
    play(table, "summon 1; cast 1")
    assert (health(table), board(table, 0)) == ([30, 28], [])


def test_a_fight_sets_off_both_minions():
    sore = minion_with("damaged: buff 2/0 to self", 1, 5, name="Sore")
    table = duel([sore], [rattler("Rat") | {"keywords": ["charge"]}])
    assert fired(play(table, "summon 1; end; summon 1; attack 1 1")) == ["Sore", "Rat"]
    assert (board(table, 0), health(table)) == (["Sore 3/4"], [29, 30])


def test_the_dead_leave_together_once_the_card_is_done():
    table = duel([FOX, MOUSE, BEAR, spell("damage 2 to all minions; damage 1 to all minions")])
    events = play(table, "summon 1; summon 1 at 2; summon 1 at 3; cast 1")
    assert [(type(event).__name__, event.place) for event in events[1:]] == [
        *[("Damaged", place) for place in (1, 2, 3, 3)],
        ("Died", 1),
        ("Died", 1),
    ]


def test_the_dead_are_not_healed_or_buffed():
    table = duel([FOX, spell("damage 2 to target; heal 5 to target; buff 0/5 to target")])
    play(table, "summon 1; cast 1 on my 1")
    assert board(table, 0) == []


def test_deathrattles_follow_in_the_order_that_they_were_summoned():
    table = duel([rattler("A"), rattler("C"), spell("destroy all minions")], [rattler("B")])
    events = play(table, "summon 1; end; summon 1; end; summon 1 at 1; cast 1")
    assert names([event.card for event in events if type(event) is Died]) == ["C", "A", "B"]
    assert fired(events) == ["A", "B", "C"]
    assert [type(event) for event in events].index(Triggered) == 7  # after the three deaths


def test_deathrattles_chain_until_nothing_more_happens():
    kegs = [rattler(f"Keg {n}", "damage 1 to all minions", n) for n in (3, 2, 1)]
    table = duel([*kegs, spell("damage 1 to all minions")], [BEAR])
    events = play(table, "summon 1; summon 1; summon 1; end; summon 1; end; cast 1")
    assert fired(events) == ["Keg 1", "Keg 2", "Keg 3"]
    assert (board(table, 0), board(table, 1)) == ([], ["Bear 2/1"])


def test_the_dead_leave_after_each_trigger_and_their_deathrattles_wait_their_turn():
    first, second = rattler("A", "destroy enemy minions"), rattler("B", "summon Fox")
    table = duel([first, second, spell("destroy friendly minions")], [rattler("C")], also=[FOX])
    events = play(table, "summon 1; summon 1; end; summon 1; end; cast 1")
    steps = [(type(e).__name__, e.card.name) for e in events if type(e) in (Died, Triggered)]
    assert steps[2:] == [("Triggered", "A"), ("Died", "C"), ("Triggered", "B"), ("Triggered", "C")]


def test_a_deathrattle_knows_the_neighbours_that_it_had():
    table = duel(
        [
            FOX,
            rattler("Egg", "buff 1/1 to adjacent"),
            MOUSE,
            BEAR,
            spell("damage 1 to friendly minions"),
        ]
    )
    play(table, "summon 1; summon 1 at 2; summon 1 at 3; summon 1 at 4; end; end; cast 1")
    assert board(table, 0) == ["Fox 4/2", "Bear 2/4"]


@pytest.mark.parametrize(
    ("effects", "scores"),
    [
        ("damage 30 to enemy hero", (1, -1)),
        ("damage 30 to my hero; heal 30 to my hero", (-1, 1)),
        ("damage 30 to enemy hero; damage 30 to my hero", (0, 0)),
    ],
)
def test_if_both_heroes_fall_together_the_game_is_drawn(effects, scores):
    table = duel([spell(effects)])
    play(table, "cast 1")
    assert table.scores == table.view(0).scores == scores


def test_no_trigger_fires_once_a_hero_has_fallen():
    table = duel(
        [
            rattler("Last", "damage 30 to my hero"),
            spell("destroy all minions; damage 30 to enemy hero"),
        ]
    )
    play(table, "summon 1; cast 1")
    assert table.scores == (1, -1)


def test_a_hero_who_falls_at_the_end_of_a_turn_begins_no_other():
    table = duel([minion_with("turn end: damage 30 to enemy hero")])
    play(table, "summon 1; end")
    assert (table.scores, table.view(0).turns) == ((1, -1), 1)


@pytest.mark.parametrize(("rounds", "is_drawn"), [(100, False), (101, True)])
def test_triggers_that_have_not_settled_after_100_rounds_draw_the_game(rounds, is_drawn):
    table = duel([minion_with("damaged: damage 1 to self", 1, rounds), spell("damage 1 to target")])
    assert len(fired(play(table, "summon 1; cast 1 on my 1"))) == 100
    assert table.scores == ((0, 0) if is_drawn else None)


def test_the_endless_loop_is_a_draw_that_audits_clean(tmp_path):
    phoenix = minion_with(
        "deathrattle: summon Phoenix; deathrattle: destroy all minions", name="Phoenix"
    )
    with duel([phoenix, spell("destroy target")], log=tmp_path / "log") as table:
        assert Stalled(0) in play(table, "summon 1; cast 1 on my 1")
    assert table.scores == (0, 0)
    assert paipu.audit(tmp_path / "log").ok


def test_triggers_that_multiply_are_stopped_by_the_limit_of_events():
    echo = minion_with("damaged: heal 9 to all minions; damaged: damage 1 to all minions", 1, 999)
    table = duel([echo, echo, echo, spell("damage 1 to all minions")])
    play(table, "summon 1; summon 1; summon 1; cast 1")
    assert table.scores == (0, 0)
    assert MOST_EVENTS < len(table.events) < MOST_EVENTS + 30


def test_a_turn_that_need_never_end_is_stopped_by_it_too():
    wall = minion_with("damaged: heal 9 to self", 5, 9, "taunt")
    phoenix = minion_with("deathrattle: summon Phoenix", 1, 1, "charge", name="Phoenix")
    table = duel([wall], [phoenix])
    play(table, "summon 1; end; summon 1")
    while not table.over:
        play(table, "attack 1 1")
    assert table.scores == (0, 0)


def test_deciding_leaves_the_state_as_it_was_and_folding_gives_the_same_one():
    game = paipu.game("duel")
    table = duel([HARE, SNAIL, rattler("Egg", "summon Hare"), spell("damage 1 to all minions")])
    play(table, "summon 1; summon 1; summon 1")
    before = state = table.state
    seen = table.view(0)
    for event in play(table, "cast 1"):
        state = game.apply(state, event)
    assert (game.view(before, 0), state) == (seen, table.state)
