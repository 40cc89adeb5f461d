"""A meld as it lies on the table, and as scoring counts it."""

from functools import cache, lru_cache
from typing import Literal

import msgspec

from paipu.games.riichi.rules.actions import Chi, Pon, tiles_of_call
from paipu.games.riichi.rules.events import Answered, Called
from paipu.games.riichi.tiles import KIND_OF, Tile, sorted_tiles
from paipu.pieces.tiles import hand, tile

MeldKind = Literal["chi", "pon", "kan", "added_kan", "concealed_kan"]

_SET_KINDS: dict[MeldKind, hand.MeldKind] = {
    "chi": "chow",
    "pon": "pung",
    "kan": "kong",
    "added_kan": "kong",
    "concealed_kan": "concealed_kong",
}


class LaidMeld(msgspec.Struct, frozen=True, gc=False):
    kind: MeldKind
    tiles: tuple[Tile, ...]  # in order, except that a tile added to a pon comes last
    source: int | None  # whose discard made it
    called: Tile | None  # and which tile that was


@cache
def chi_or_pon(answered: Answered, tile: Tile, source: int) -> Called:
    """What an answer makes of the discard `tile`."""
    kind: Literal["chi", "pon"] = "chi" if answered.claim == "chi" else "pon"
    own = list(tiles_of_call((Chi if kind == "chi" else Pon)(answered.tile, answered.red)))
    own.remove(tile)
    return Called(answered.seat, kind, tile, source, tuple(own))


@lru_cache(maxsize=4096)
def meld_of(called: Called) -> LaidMeld:
    tiles = sorted_tiles((called.tile, *called.own))
    return LaidMeld(called.kind, tiles, called.source, called.tile)


def as_set(meld: LaidMeld) -> hand.Meld:
    return hand.Meld(_SET_KINDS[meld.kind], tile.TILES[KIND_OF[meld.tiles[0]]])
