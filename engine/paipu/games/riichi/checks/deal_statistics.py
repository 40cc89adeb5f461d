"""Each hand of a match as a deal, for the tests of the shuffle and of luck."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from paipu._ext.tiles.counts import count_tiles
from paipu._ext.tiles.shanten import shanten
from paipu.core.model.hooks.deal_statistics import Deal, Layout, Points
from paipu.games.riichi.rules.events import Arranged, Dealt, HandDrawn, Won
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.rules.walls import DRAWS, INDICATORS, full_set
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, dora_of
from paipu.pieces.tiles.deal_statistics import layout_of, pairs_and_triplets, shuffle_of, strength
from paipu.pieces.tiles.hand import HAND_SIZE

# In stretches: with a place for each tile, a lone red five would take 680 deals to test.
_WALL = (
    *[(f"draws {first + 1} to {first + 14}", 14) for first in range(0, DRAWS, 14)],
    ("the dead wall", 14),
)


def deals(rules: Rules, events: Sequence[Any]) -> list[Deal]:
    marks = [event for event in events if type(event) in (Arranged, Dealt, Won, HandDrawn)]
    seeded = any(type(event) is Arranged and event.source_seed for event in marks)
    # How much of a wall a record without its seed shows depends on the play, so none of it counts.
    with_walls = seeded or events[0].origin != "transcribed"
    found = [
        _deal(rules, event, with_walls, played_out=event is not marks[-1])
        for event in marks
        if type(event) is Dealt
    ]
    return [deal for deal in found if deal is not None]


def _deal(rules: Rules, dealt: Dealt, with_wall: bool, *, played_out: bool) -> Deal | None:
    indicator = dealt.wall[INDICATORS]
    if indicator is None or any(len(hand) != HAND_SIZE for hand in dealt.hands):
        return None
    wall: Any = dealt.wall if with_wall and None not in dealt.wall else ()
    held = b"".join(map(bytes, dealt.hands))
    layout = _layout(rules.red_fives, bool(wall))
    if (shuffle := shuffle_of(layout, held + bytes(wall))) is None:
        return None
    hands = [count_tiles([KIND_OF[tile] for tile in hand]) for hand in dealt.hands]
    dora = dora_of(indicator)
    measures = [
        strength(shanten(hand, b"", 0) for hand in hands),
        *[points.measure(hands) for points in pairs_and_triplets("triplets", 0)],
        # The indicator is in nobody's hand, which leaves 135 tiles.
        _copies("dora", 4, 135).measure([[hand[dora]] for hand in hands]),
    ]
    if rules.red_fives:
        reds = [[sum([tile >= FIRST_RED for tile in hand])] for hand in dealt.hands]
        measures.append(_copies("red fives", 3, 136).measure(reds))
    # A record with the wall and one without it are still of the same deal.
    return Deal(layout, (shuffle,), tuple(measures), None, played_out, key=held)


@cache
def _layout(red_fives: bool, with_wall: bool) -> Layout:
    layout = layout_of(full_set(red_fives), 4, _WALL if with_wall else ())
    return layout if red_fives else Layout(f"{layout.name}, none red", layout.kinds, layout.places)


@cache
def _copies(name: str, copies: int, tiles: int) -> Points:
    """How many a hand has of so many particular tiles."""
    worth = [tuple(range(copies + 1))] + [(0, 0)] * (tiles - copies)
    return Points(name, worth, HAND_SIZE, summed=True)
