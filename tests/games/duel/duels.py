"""Duels arranged card by card."""

import paipu

FILLERS = [{"name": f"Filler {n}", "attack": 1, "health": 1, "cost": 10} for n in range(10)]


def card(name, attack, health, *keywords, cost=0):
    return {"name": name, "attack": attack, "health": health, "cost": cost, "keywords": keywords}


def deck(top):
    names = [each["name"] for each in top]
    return (names + [filler["name"] for filler in FILLERS for _ in range(3)])[:30]


def duel(first=(), second=(), heroes=("hunter", "hunter"), **more):
    """Seat 0 starts. Each deck has the cards given on top, and then some that cost 10."""
    pool = list({each["name"]: each for each in (*first, *second, *FILLERS)}.values())
    options = [
        {"hero": hero, "deck": deck(top)} for hero, top in zip(heroes, (first, second), strict=True)
    ]
    setup = {"first": 0, "shuffle": False}
    return paipu.Table("duel", rules={"pool": pool}, options=options, setup=setup, seed=0, **more)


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
