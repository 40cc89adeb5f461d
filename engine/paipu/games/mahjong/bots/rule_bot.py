"""The `rule` bot, which works toward a hand worth the minimum fan."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import with_tile
from paipu.games.mahjong.bots.melding import Melds, after_melding, is_useful_meld, own_tiles
from paipu.games.mahjong.bots.reachable_hands import reachable_hands, unseen_tiles
from paipu.games.mahjong.rules.actions import PASS, WIN, Discard, Flower, Kong
from paipu.games.mahjong.rules.view import View
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND, Tile

_KONG_BONUS = 1.3  # for the extra draw and the fan


class RuleBot:
    """Keeps the tiles, and makes the claims, that leave it likeliest to win. It never defends."""

    def __init__(self, seed: int) -> None:
        """Nothing is left to chance."""

    def choose(self, view: View, legal: Sequence[Any]) -> Any:
        if not legal:
            raise PaipuError("there is no legal action to choose from")
        if WIN in legal:
            return WIN
        if flowers := [action for action in legal if type(action) is Flower]:
            return flowers[0]
        if len(legal) == 1:
            return legal[0]
        hand, melds = own_tiles(view)
        if view.offer is None:
            best, weight = _best_discard(view, hand, melds)
        else:
            best, weight = PASS, sum(reachable_hands(view, hand, melds).values())
            hand = with_tile(hand, view.offer.tile)
        for action in legal:
            if is_useful_meld(view, action):
                other = _weight_after(view, hand, melds, action)
                if other > weight:
                    best, weight = action, other
        return best


def _best_discard(view: View, hand: bytes, melds: Melds) -> tuple[Any, float]:
    targets = reachable_hands(view, hand, melds).items()
    unseen = unseen_tiles(view)
    weights = {
        tile: sum([weight for target, weight in targets if target[tile] < hand[tile]])
        for tile in view.hand
        if hand[tile]
    }
    tile = max(weights, key=lambda tile: (weights[tile], _uselessness(tile, hand, unseen)))
    return Discard(tile), weights[tile]


def _uselessness(tile: Tile, hand: bytes, unseen: Sequence[int]) -> tuple[bool, int, int, int]:
    """Highest for the tile of least use to any hand at all."""
    from_middle = abs(tile % 9 - 4) if tile < FIRST_WIND else 5
    return tile >= FIRST_FLOWER, -hand[tile], from_middle, -unseen[tile]


def _weight_after(view: View, hand: bytes, melds: Melds, action: Any) -> float:
    hand, melds = after_melding(view, hand, melds, action)
    if type(action) is Kong:
        return _KONG_BONUS * sum(reachable_hands(view, hand, melds).values())
    return _best_discard(view, hand, melds)[1]
