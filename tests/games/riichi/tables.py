"""Arranged tables, and matches to examine."""

import random

import paipu
from paipu.games.riichi.rules.actions import PASS, RON, TSUMO, Discard

GAME = paipu.game("riichi")

# Hands that are far from ready, and can claim no character or honour.
IDLE = ("147p147s258p2589s", "369p369s147p1478s", "258p258s369p3469s")
SCATTERED = "159m19p19s123456z"


def arranged(hands, wall="", rules=None, seed=1, **setup):
    """A hand left as `None` is an idle one. No tile that tests hold is dora."""
    idle = iter(IDLE)
    setup = {"indicators": "3z 3z", "hands": [hand or next(idle) for hand in hands]} | setup
    rules = {"red_fives": False} | (rules or {})
    return paipu.Table("riichi", setup={"wall": wall, **setup}, rules=rules, seed=seed)


def play(table, *moves):
    """Each move is text for the only seat that may act, or a seat and text."""
    for move in moves:
        if isinstance(move, str):
            (seat,) = table.to_act
            move = seat, move
        table.act(*move)
    return table


def legal(table, seat):
    """All but the discards."""
    return [str(action) for action in table.legal(seat) if type(action) is not Discard]


def result(table):
    return table.view(None).result


def yaku(table, number=0):
    return {each.id: each.han for each in result(table).wins[number].yaku}


def run_down(table, until=result):
    """Passes, or discards what is drawn, until `until(table)`. Nobody wins."""
    while not until(table):
        seat = table.to_act[0]
        action = GAME.default_action(table.state, seat)
        if action in (RON, TSUMO):
            action = PASS if action == RON else Discard(table.view(seat).drawn)
        table.act(seat, action)
    return table


def next_hand(table):
    for seat in table.to_act:
        table.act(seat, "next")
    return table.view(None)


def positions(seed, **rules):
    """Every position of a seeded match between rule bots that now and then move at random."""
    rng, bot = random.Random(seed), paipu.bot("riichi", "rule", seed)
    table = paipu.Table("riichi", rules=rules, seed=seed)
    while not table.over:
        seat = rng.choice(table.to_act)
        yield table, seat
        actions = table.legal(seat)
        wild = rng.random() < 0.1
        table.act(seat, rng.choice(actions) if wild else bot.choose(table.view(seat), actions))
