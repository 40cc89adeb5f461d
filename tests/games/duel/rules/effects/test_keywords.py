"""The keywords."""

from paipu.games.duel.rules import events
from paipu.games.duel.rules.effects import keywords
from tests.games.duel.duels import (
    BEAR,
    FOX,
    HARE,
    MOTH,
    MOUSE,
    SNAIL,
    WALL,
    board,
    card,
    duel,
    health,
    legal,
    minion,
    play,
    refused,
)


def test_taunt_must_be_attacked_while_it_stands():
    table = duel([FOX, FOX, FOX], [MOUSE, WALL])
    play(table, "summon 1; summon 1; summon 1; end; summon 1 at 1; summon 1 at 2; end")
    assert [move for move in legal(table) if move.startswith("attack 1")] == ["attack 1 2"]
    refused(table, "attack 1 hero", "try attack 1 2")
    refused(table, "attack 1 1", "taunt")
    play(table, "attack 1 2; attack 2 2; attack 3 hero")


def test_charge_attacks_once_on_the_turn_it_is_summoned():
    table = duel([HARE])
    play(table, "summon 1 at 1; attack 1 hero")
    refused(table, "attack 1 hero", "resting")


def test_a_shield_ignores_the_first_damage_and_nothing_that_is_not_damage():
    table = duel([SNAIL], [card("Post", 0, 9), FOX, MOUSE])
    play(table, "summon 1; end; summon 1 at 1; summon 1 at 2; summon 1 at 3; end; attack 1 1")
    assert minion(table, 0, 1).shield
    assert events.ShieldBroke(0, 1) in play(table, "end; attack 2 1")
    assert (board(table, 0), minion(table, 0, 1).shield) == (["Snail 1/2"], False)
    play(table, "attack 3 1")
    assert board(table, 0) == ["Snail 1/1"]


def test_freeze_holds_a_defender_through_its_owners_next_turn():
    table = duel([MOTH], [BEAR])
    play(table, "summon 1; end; summon 1; end; attack 1 1; end")
    refused(table, "attack 1 hero", "frozen")
    play(table, "end")
    assert not minion(table, 1, 1).frozen
    play(table, "end; attack 1 hero")


def test_freeze_holds_an_attacker_through_its_owners_next_turn():
    table = duel([BEAR], [MOTH])
    play(table, "summon 1; end; summon 1; end; attack 1 1; end; end")
    refused(table, "attack 1 hero", "frozen")
    play(table, "end; end; attack 1 hero")


def test_freeze_needs_damage_so_a_shield_stops_it():
    table = duel([MOTH], [SNAIL])
    play(table, "summon 1; end; summon 1; end; attack 1 1; end; attack 1 hero")


def test_a_keyword_is_added_in_one_place(monkeypatch):
    row = keywords.Keyword(
        "drain", "吸血", "heals its hero", "治疗英雄", on_damage="heal 2 to my hero"
    )
    monkeypatch.setitem(keywords.KEYWORDS, "drain", row)
    table = duel([], [card("Leech", 2, 1, "charge", "吸血")])
    play(table, "power; end; summon 1 at 1; attack 1 hero")
    assert health(table) == [28, 30]
