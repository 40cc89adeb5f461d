"""A seat's own tiles, and what a chow, pung or kong would leave of them."""

from typing import Any

from paipu._ext.tiles.counts import count_tiles, without_tile
from paipu.games.mahjong.rules.actions import Chow, Kong, Pung
from paipu.games.mahjong.rules.view import View
from paipu.pieces.tiles.hand import Meld

Melds = tuple[Meld, ...]


def own_tiles(view: View) -> tuple[bytes, Melds]:
    """The counts of a seat's concealed tiles, and its melds."""
    assert view.seat is not None
    melds = tuple([Meld(meld.kind, meld.tiles[0]) for meld in view.melds[view.seat]])
    return count_tiles(view.hand), melds


def is_useful_meld(view: View, action: Any) -> bool:
    """A kong with no tile to replace it only ends the hand."""
    if type(action) is Kong:
        assert view.seat is not None
        return not view.walls or view.walls[view.seat] > 0
    return type(action) in (Chow, Pung)


def after_melding(view: View, hand: bytes, melds: Melds, action: Any) -> tuple[bytes, Melds]:
    """What a chow, pung or kong leaves of `hand`, which includes any tile on offer."""
    tile = action.tile
    if type(action) is Kong:
        meld = Meld("concealed_kong" if hand[tile] == 4 and view.offer is None else "kong", tile)
        melds = tuple([other for other in melds if other != Meld("pung", tile)])
        laid = (tile,) * hand[tile]
    else:
        meld = Meld("chow" if type(action) is Chow else "pung", tile)
        laid = meld.tiles
    for each in laid:
        hand = without_tile(hand, each)
    return hand, (*melds, meld)
