"""Arranged tables under house rules."""

import itertools

from paipu import Table

HANDS = ["3456789TJQKA2222B", "333444555666777 88", "8999TTTJJJQQQKKKA"]
SETUP = {"hands": HANDS, "kitty": "AAR", "first": 0}
EVERY_RULE = {"landlord": "rob", "doubling": True, "showing": True, "wild": True, "cap": 192}
COMBINATIONS = [
    {"landlord": landlord, "doubling": doubling, "showing": showing, "wild": wild, "cap": cap}
    for landlord in ("bid", "random", "rob")
    for doubling, showing, wild, cap in itertools.product(*[(False, True)] * 3, (None, 12))
]


def after(moves, setup=SETUP, **rules):
    """A move is for the first seat that may act, unless it begins with a seat and a colon."""
    table = Table("doudizhu", setup=setup, rules=rules, seed=1)
    for move in filter(None, moves.split(",")):
        seat, _, text = move.rpartition(":")
        table.act(int(seat) if seat else table.to_act[0], text)
    return table


def with_wild(rank, moves, hands=HANDS, kitty="AAR", **rules):
    """Seat 0 is the landlord."""
    setup = {"hands": hands, "kitty": kitty, "first": 0, "wild_rank": rank}
    return after(moves, setup, landlord="random", wild=True, **rules)


def legal(table, seat=None):
    return [str(action) for action in table.legal(table.to_act[0] if seat is None else seat)]
