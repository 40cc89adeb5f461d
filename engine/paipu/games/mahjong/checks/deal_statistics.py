"""Deals and roles, as statistics see them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from paipu._ext.tiles.counts import count_tiles
from paipu._ext.tiles.shanten import shanten
from paipu.core.model.hooks.deal_statistics import Deal, Layout, Points, among_seats
from paipu.games.mahjong.rules.events import Dealt
from paipu.games.mahjong.rules.options import Rules
from paipu.games.mahjong.rules.setup import full_set
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import FIRST_FLOWER, TILES

_WINDS = ("east (dealer)", "south", "west", "north")


def deals(rules: Rules, events: Sequence[Any]) -> list[Deal]:
    dealt = _dealt(events)
    if dealt is None or [len(hand) for hand in dealt.hands] != [HAND_SIZE] * rules.seats:
        return []
    wall: list[Any] = [tile for pile in dealt.walls for tile in pile]
    # How much of a wall someone else's record shows depends on the play, so none of it counts.
    if events[0].origin == "transcribed" or None in wall:
        wall = []
    placed = b"".join(map(bytes, [*dealt.hands, wall]))
    layout = _layout(rules, len(wall))
    spare = [copies - placed.count(kind) for kind, (_, copies) in enumerate(layout.kinds)]
    if min(spare) < 0 or max(placed) >= len(spare):
        return []
    rest = bytes([kind for kind, left in enumerate(spare) for _ in range(left)])
    hands = [count_tiles(hand) for hand in dealt.hands]
    strength = among_seats("tiles toward a win", [HAND_SIZE - _shanten(hand) for hand in hands])
    measures = (strength, *[points.measure(hands) for points in _point_counts(rules.flowers)])
    return [
        Deal(layout, (placed + rest,), measures, dealt.dealer if rules.dealer is None else None)
    ]


def roles(events: Sequence[Any]) -> tuple[str, ...]:
    dealt = _dealt(events)
    if dealt is None:
        return ()
    seats = len(dealt.hands)
    return tuple([_WINDS[(seat - dealt.dealer) % seats] for seat in range(seats)])


def _dealt(events: Sequence[Any]) -> Dealt | None:
    return next((event for event in events if type(event) is Dealt), None)


def _shanten(counts: bytes) -> int:
    """With a lone tile, an honour if it can be, in the place of each flower."""
    slots = bytearray(counts[:FIRST_FLOWER]).ljust(len(counts), b"\0")
    for _ in range(sum(counts[FIRST_FLOWER:])):
        slots[slots.rindex(0, 0, FIRST_FLOWER)] = 1
    return shanten(bytes(slots), b"", EXTRA_SHAPES)


@cache
def _layout(rules: Rules, wall: int) -> Layout:
    tiles = full_set(rules)
    places = [(f"seat {seat}'s hand", HAND_SIZE) for seat in range(rules.seats)]
    places += [(f"place {place + 1} of the wall", 1) for place in range(wall)]
    if rest := len(tiles) - HAND_SIZE * rules.seats - wall:
        places.append(("the rest", rest))
    kinds = tuple((str(tile), tiles.count(tile)) for tile in TILES if tile in tiles)
    name = f"{len(tiles)} tiles by {rules.seats} hands" + (f" and {wall} in the wall" * bool(wall))
    return Layout(name, kinds, tuple(places))


@cache
def _point_counts(flowers: bool) -> list[Points]:
    def worth(tile: tuple[int, ...], flower: int = 0) -> list[tuple[int, ...]]:
        return [tile] * FIRST_FLOWER + [(0, flower)] * (len(TILES) - FIRST_FLOWER) * flowers

    counts = [
        Points("pairs", worth((0, 0, 1, 1, 2)), HAND_SIZE, summed=True),
        Points("pungs", worth((0, 0, 0, 1, 1)), HAND_SIZE, summed=True),
    ]
    return counts + [Points("flowers", worth((0, 0, 0, 0, 0), 1), HAND_SIZE)] * flowers
