"""Deals and roles, as statistics see them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from paipu._ext.tiles.counts import count_tiles
from paipu._ext.tiles.shanten import shanten
from paipu.core.model.hooks.deal_statistics import Deal, Layout, Points
from paipu.games.mahjong.rules.events import Dealt
from paipu.games.mahjong.rules.options import Rules
from paipu.games.mahjong.rules.setup import full_set
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.pieces.tiles.deal_statistics import layout_of, pairs_and_triplets, shuffle_of, strength
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import FIRST_FLOWER, FLOWERS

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
    if (shuffle := shuffle_of(layout, placed)) is None:
        return []
    hands = [count_tiles(hand) for hand in dealt.hands]
    counted = [points.measure(hands) for points in _point_counts(rules.flowers)]
    measures = (strength(map(_shanten, hands)), *counted)
    return [Deal(layout, (shuffle,), measures, dealt.dealer if rules.dealer is None else None)]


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
    places = [(f"place {place + 1} of the wall", 1) for place in range(wall)]
    return layout_of(full_set(rules), rules.seats, places)


@cache
def _point_counts(flowers: bool) -> tuple[Points, ...]:
    if not flowers:
        return pairs_and_triplets("pungs", 0)
    worth = [(0, 0, 0, 0, 0)] * FIRST_FLOWER + [(0, 1)] * len(FLOWERS)
    return (*pairs_and_triplets("pungs", len(FLOWERS)), Points("flowers", worth, HAND_SIZE))
