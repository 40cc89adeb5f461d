"""Duels arranged card by card."""

import pytest

import paipu
from paipu import IllegalAction

FILLERS = [{"name": f"Filler {n}", "attack": 1, "health": 1, "cost": 10} for n in range(10)]


def card(name, attack, health, *keywords, cost=0):
    return {"name": name, "attack": attack, "health": health, "cost": cost, "keywords": keywords}


def minion_with(effects, attack=1, health=1, *keywords, name=None):
    """It is free, and named for its effects unless it is given a name."""
    return card(name or effects[:64], attack, health, *keywords) | {"effects": effects}


def spell(effects, cost=0):
    return {"name": effects[:64], "kind": "spell", "cost": cost, "effects": effects}


FOX, BEAR, MOUSE = card("Fox", 3, 2), card("Bear", 2, 5), card("Mouse", 1, 1)
WALL = card("Wall", 0, 4, "taunt")
HARE = card("Hare", 2, 1, "charge")
SNAIL = card("Snail", 1, 2, "shield")
MOTH = card("Moth", 1, 9, "freeze")
SWARM = [card(f"Gnat {n}", 1, 1) for n in range(8)]


def deck(top):
    names = [each["name"] for each in top]
    return (names + [filler["name"] for filler in FILLERS for _ in range(3)])[:30]


def duel(first=(), second=(), heroes=("hunter", "hunter"), also=(), rules=None, seed=0, **more):
    """Seat 0 starts. Each deck has the cards given on top, and then some that cost 10."""
    pool = list({each["name"]: each for each in (*first, *second, *also, *FILLERS)}.values())
    options = [
        {"hero": hero, "deck": deck(top)} for hero, top in zip(heroes, (first, second), strict=True)
    ]
    setup = {"first": 0, "shuffle": False}
    rules = {"pool": pool} | (rules or {})
    return paipu.Table("duel", rules=rules, options=options, setup=setup, seed=seed, **more)


def play(table, moves):
    """Takes moves such as `"summon 1 at 1; end"`, and returns the last one's events."""
    for move in moves.split(";"):
        events = table.act(table.to_act[0], move)
    return events


def pass_turns(table, count):
    for _ in range(count):
        if table.view(None).phase == "discarding":
            play(table, "discard 11")
        play(table, "end")


def legal(table):
    return [str(action) for action in table.legal(table.to_act[0])]


def board(table, seat):
    return [f"{m.card.name} {m.attack}/{m.health}" for m in table.view(None).boards[seat]]


def names(cards):
    return [each.name for each in cards]


def refused(table, move, reason, code="illegal_action"):
    before = table.digest
    with pytest.raises(IllegalAction, match=reason) as refusal:
        play(table, move)
    assert refusal.value.code == code
    assert refusal.value.reason("zh") != refusal.value.reason("en")
    assert table.digest == before


def health(table):
    return [hero.health for hero in table.view(None).heroes]


def minion(table, seat, place):
    return table.view(None).boards[seat][place - 1]
