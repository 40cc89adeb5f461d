# cython: cdivision=True, wraparound=False
"""Ready-made values that nearly every turn needs. There is no rule here.

Each function gives what its caller could build afresh, only sooner. The events are `shared`, so an
audit matches them with the log's by identity.
"""

from typing import Any

from paipu._ext.tiles.counts import sort_kinds, sort_tiles, with_tile, without_tile
from paipu.core.model.events import shared
from paipu.games.riichi.rules.actions import (
    DISCARDS,
    PASS,
    Chi,
    Discard,
    Kan,
    Pon,
    Ron,
    tiles_of_call,
)
from paipu.games.riichi.rules.events import Answered, Asked, Called, Claim, Discarded, Drew
from paipu.games.riichi.rules.melds import LaidMeld
from paipu.games.riichi.tiles import KIND_OF, TILES, Tile, sorted_tiles

_SEATS = range(4)
_DISCARDED = tuple(
    [
        shared(Discarded(seat, tile, drawn, False, None))
        for seat in _SEATS
        for tile in TILES
        for drawn in (False, True)
    ]
)
_DREW = tuple([shared(Drew(seat, tile)) for seat in _SEATS for tile in TILES])
_ASKED = tuple([Asked(tuple([s for s in _SEATS if bits >> s & 1])) for bits in range(16)])
_PASSED = tuple([shared(Answered(seat, "pass", None, False)) for seat in _SEATS])
_CHIS = tuple([Chi(tile, red) for tile in TILES for red in (False, True)])
_PONS = tuple([Pon(tile, red) for tile in TILES for red in (False, True)])
_CLAIMS: dict[type, Claim] = {Chi: "chi", Pon: "pon", Kan: "kan", Ron: "ron"}
_ONLY = tuple([(seat,) for seat in _SEATS])
# The kernels count in 42 slots, of which riichi uses 37.
_TILE_SLOTS = TILES + TILES[:5]
_DISCARD_SLOTS = DISCARDS + DISCARDS[:5]


def plain_discard(seat: int, tile: int, drawn: bool) -> Discarded:
    return _DISCARDED[2 * (37 * seat + tile) + drawn]


def drew(seat: int, tile: int) -> Drew:
    return _DREW[37 * seat + tile]


def asking(seats: int) -> Asked:
    """`seats` has a bit for each."""
    return _ASKED[seats]


def call_of(call: Any, lowest: int, red: bool) -> Chi | Pon:
    return _CHIS[2 * lowest + red] if call is Chi else _PONS[2 * lowest + red]


def answer_of(seat: int, action: Any) -> Answered:
    if action is PASS:
        return _PASSED[seat]
    claim = _CLAIMS[type(action)]
    if claim == "ron" or claim == "kan":
        return Answered(seat, claim, None if claim == "ron" else action.tile, False)
    return Answered(seat, claim, action.tile, action.red)


def only_seat(seat: int) -> tuple[int]:
    return _ONLY[seat]


def each_discard(hand: bytes) -> tuple[Discard, ...]:
    """One for each different tile in the counts."""
    return sort_kinds(hand, _DISCARD_SLOTS)


def tiles_of(hand: bytes) -> tuple[Tile, ...]:
    """The tiles in the counts, in the order in which a hand is held."""
    tiles = sort_tiles(hand, _TILE_SLOTS)
    return sorted_tiles(tiles) if hand[34] or hand[35] or hand[36] else tiles


def kinds_of(hand: bytes) -> bytes:
    """The counts with each red five counted as a plain one."""
    for red in range(34, 37):
        if hand[red]:
            hand = with_tile(without_tile(hand, red), KIND_OF[red])
    return hand
