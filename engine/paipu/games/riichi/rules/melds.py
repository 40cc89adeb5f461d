"""A meld as it lies on the table, and as scoring counts it."""

from typing import Literal

import msgspec

from paipu.games.riichi.tiles import KIND_OF, Tile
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


def as_set(meld: LaidMeld) -> hand.Meld:
    return hand.Meld(_SET_KINDS[meld.kind], tile.TILES[KIND_OF[meld.tiles[0]]])
