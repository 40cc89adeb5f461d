"""What each verb does. Seat 0 starts with four cards, all free."""

import paipu
from paipu.games.duel import Burned, Fatigued
from tests.games.duel.duels import (
    BEAR,
    FOX,
    HARE,
    MOTH,
    SNAIL,
    SWARM,
    WALL,
    board,
    card,
    duel,
    health,
    legal,
    minion,
    minion_with,
    names,
    pass_turns,
    play,
    refused,
    spell,
)


def cast_on(target, effects, moves="cast 1 on my 1"):
    table = duel([target, spell(effects)])
    play(table, f"summon 1; {moves}")
    return table


def test_two_effects_in_one_action_add_up():
    table = duel([spell("damage 2 to enemy hero; damage 2 to enemy hero")])
    play(table, "cast 1")
    assert health(table) == [30, 26]


def test_a_spell_costs_its_crystals_and_goes_to_the_graveyard():
    table = duel([spell("damage 6 to target", cost=2), spell("draw 1", cost=1)])
    play(table, "cast 1 on enemy hero")
    view = table.view(0)
    assert (names(view.graveyards[0]), view.heroes[0].crystals) == (["damage 6 to target"], 0)
    refused(table, "cast 1", "costs 1 crystal, and it has 0")


def test_a_shield_stops_the_first_damage_of_an_effect():
    assert board(cast_on(SNAIL, "damage 5 to target; damage 1 to target"), 0) == ["Snail 1/1"]


def test_healing_stops_at_full_health():
    assert board(cast_on(BEAR, "damage 3 to target; heal 9 to target"), 0) == ["Bear 2/5"]


def test_a_buff_raises_full_health_too():
    table = cast_on(BEAR, "damage 1 to target; buff 2/3 to target; heal 9 to target")
    assert (board(table, 0), minion(table, 0, 1).damage) == (["Bear 4/8"], 0)


def test_buffs_stop_at_999():
    assert board(cast_on(BEAR, "buff 999/999 to target"), 0) == ["Bear 999/999"]


def test_a_given_keyword_works_as_a_printed_one():
    table = cast_on(BEAR, "give taunt to target; give shield to target; give charge to target")
    assert minion(table, 0, 1).keywords == ("taunt", "shield", "charge")
    assert (minion(table, 0, 1).taunt, minion(table, 0, 1).shield) == (True, True)
    assert "attack 1 hero" in legal(table)


def test_charge_gives_no_second_attack():
    table = cast_on(HARE, "give charge to target", "attack 1 hero; cast 1 on my 1")
    refused(table, "attack 1 hero", "resting")


def test_a_shield_can_be_given_again():
    table = cast_on(SNAIL, "damage 1 to target; give shield to target; damage 1 to target")
    assert (board(table, 0), minion(table, 0, 1).keywords) == (["Snail 1/2"], ("shield",))


def test_a_frozen_minion_misses_its_owners_next_turn():
    table = duel([BEAR], [spell("freeze enemy minions")])
    play(table, "summon 1; end; cast 1; end")
    refused(table, "attack 1 hero", "frozen")
    play(table, "end; end; attack 1 hero")


def test_a_minion_with_freeze_freezes_what_its_effects_damage():
    table = duel([BEAR], [minion_with("battlecry: damage 1 to enemy minions", 1, 1, "freeze")])
    play(table, "summon 1; end; summon 1")
    assert minion(table, 0, 1).frozen


def test_destroy_ignores_a_shield():
    assert board(cast_on(SNAIL, "destroy target"), 0) == []


def test_silence_takes_keywords_buffs_and_frost_but_not_damage():
    every = card("All", 2, 5, "taunt", "charge", "shield", "freeze")
    table = cast_on(every, "buff 3/3 to target; freeze target; silence target")
    seen = minion(table, 0, 1)
    assert (seen.attack, seen.health, seen.damage, seen.keywords) == (2, 5, 0, ())
    assert (seen.taunt, seen.shield, seen.frozen, seen.resting) == (False, False, False, True)
    assert board(cast_on(MOTH, "damage 2 to target; silence target"), 0) == ["Moth 1/7"]


def test_a_silenced_minion_has_no_deathrattle():
    table = cast_on(
        minion_with("deathrattle: damage 5 to enemy hero"), "silence target; destroy target"
    )
    assert health(table) == [30, 30]


def test_a_hand_overfilled_by_an_effect_loses_the_extra_cards():
    table = duel([spell("draw 9")])
    events = play(table, "cast 1")
    view = table.view(None)
    assert (view.hand_sizes[0], view.deck_sizes[0], view.phase) == (10, 17, "playing")
    assert view.graveyards[0][1:] == tuple(e.card for e in events if type(e) is Burned) != ()


def test_an_effect_that_draws_from_an_empty_deck_brings_fatigue():
    table = duel([spell("draw 10; draw 10; draw 10; draw 10")])
    events = play(table, "cast 1")
    assert [event.amount for event in events if type(event) is Fatigued] == [1, 2, 4, 8, 16]
    assert table.scores == (-1, 1)


def test_a_card_of_the_pool_is_summoned_resting_and_without_its_battlecry():
    imp = minion_with("battlecry: damage 5 to enemy hero", name="Imp")
    table = duel([WALL, spell("summon imp; summon Fox")], also=[imp, FOX])
    play(table, "summon 1; cast 1")
    assert (board(table, 0), health(table)) == (["Wall 0/4", "Imp 1/1", "Fox 3/2"], [30, 30])
    assert minion(table, 0, 3).resting


def test_nothing_is_summoned_to_a_full_board():
    table = duel([spell("summon Fox; summon Fox"), *SWARM], also=[FOX])
    pass_turns(table, 6)
    play(table, "; ".join(["summon 2"] * 6) + "; cast 1")
    assert [name[:3] for name in board(table, 0)] == ["Gna"] * 6 + ["Fox"]


def test_gained_crystals_last_for_the_turn_and_stop_at_ten():
    table = duel([spell("gain 3"), spell("gain 9")])
    play(table, "cast 1")
    assert table.view(0).heroes[0].crystals == 5
    play(table, "cast 1")
    assert table.view(0).heroes[0].crystals == 10
    pass_turns(table, 2)
    assert table.view(0).heroes[0].crystals == 3


def test_every_new_event_is_put_in_words():
    events = play(duel([spell("draw 9; gain 1; damage 1 to random enemy")]), "cast 1")
    lines = [paipu.game("duel").describe(event, "en", ["A", "B"]) for event in events]
    assert lines[0] == "A casts draw 9; gain 1; damage 1 to random enemy"
    assert lines[-4:-1] == [
        "A's hand is full, so Filler 3 (1/1) is lost",
        "A gains 1 crystal for this turn",
        "Chance picks B's hero",
    ]
