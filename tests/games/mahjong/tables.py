"""Arranged tables, and whole hands to examine."""

import random

import paipu
from paipu._ext.tiles.counts import without_tile
from paipu.games.mahjong.rules.actions import PASS, WIN, Discard
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.pieces.tiles.counts import shanten_of

GAME = paipu.game("mahjong")

# Hands that can claim no character or honour.
IDLE = ("147p147s258p2589s", "369p369s147p1478s", "258p258s369p3469s")
SCATTERED = "159m159p159s1234z"


def arranged(hands, draws="", replacements=None, **rules):
    """Seat 0 deals. A hand left as `None` is an idle one."""
    idle = iter(IDLE)
    setup = {"hands": [hand or next(idle) for hand in hands], "dealer": 0}
    if rules.get("wall") == "duplicate":
        setup["walls"] = draws
    else:
        setup |= {"wall": draws, "replacements": replacements}
    return paipu.Table("mahjong", setup=setup, rules={"seats": len(hands), **rules}, seed=1)


def play(table, *moves):
    """Each move is text for the only seat that may act, or a seat and text."""
    for move in moves:
        if isinstance(move, str):
            (seat,) = table.to_act
            move = seat, move
        table.act(*move)
    return table


def legal(table, seat):
    return [str(action) for action in table.legal(seat)]


def fans(table):
    return {fan.english for fan in table.view(None).result.fans}


def run_down(table, until):
    """Passes, or discards what is drawn, until `until(table)`. Nobody wins."""
    while not until(table):
        seat = table.to_act[0]
        action = GAME.default_action(table.state, seat)
        if action is WIN:
            view = table.view(seat)
            action = PASS if view.offer else Discard(view.drawn)
        table.act(seat, action)
    return table


def positions(games, **rules):
    """Every position of seeded hands between players who mostly keep what lowers their shanten."""
    for seed in range(games):
        rng = random.Random(seed)
        table = paipu.Table("mahjong", rules=rules, seed=seed)
        while not table.over:
            yield table
            seat = rng.choice(table.to_act)
            table.act(seat, _eager(table, seat, rng))
        yield table


def _eager(table, seat, rng):
    actions = table.legal(seat)
    discards = [action for action in actions if type(action) is Discard]
    if not discards or (len(discards) < len(actions) and rng.random() < 0.5):
        return rng.choice(actions)
    hand, melds = table.state.hands[seat], table.state.melds[seat]
    rng.shuffle(discards)
    return min(
        discards,
        key=lambda action: shanten_of(without_tile(hand, action.tile), melds, EXTRA_SHAPES),
    )
