"""The `search` bot: tries its nearest winning hands on many guesses at the tiles to come."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.tiles.counts import count_tiles, with_tile
from paipu.core.model.hooks.search import Searcher
from paipu.games.mahjong.bots.draw_simulation import DrawSimulation
from paipu.games.mahjong.bots.melding import Melds, after_melding, is_useful_meld, own_tiles
from paipu.games.mahjong.bots.nearest_wins import TargetFinder
from paipu.games.mahjong.bots.reachable_hands import unseen_tiles
from paipu.games.mahjong.rules.actions import PASS, WIN, Discard, Flower, Kong
from paipu.games.mahjong.rules.view import View
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND, TILES

_POINT = 1 << 12
# A guess lets a hand pursue all its targets at once, which overrates one that has not yet claimed.
_CLAIM_PERCENT = 110


class SearchBot(Searcher):
    """Its effort is the number of guesses on which it tries each move."""

    usual_effort = 4_000

    def search(self, view: View, legal: Sequence[Any]) -> Any:
        assert view.seat is not None
        if WIN in legal:
            return WIN
        if flowers := [action for action in legal if type(action) is Flower]:
            return flowers[0]
        evaluator = _Evaluator(view, self.effort, self.rng.below(1 << 32))
        hand, melds = own_tiles(view)
        if view.offer is None:
            best, gain = evaluator.best_discard(hand, melds)
        else:
            wait = (view.seat - view.offer.seat - 1) % view.rules.seats
            best, gain = PASS, evaluator.gains(hand, melds, wait)[-1]
            hand = with_tile(hand, view.offer.tile)
        for action in legal:
            if is_useful_meld(view, action):
                other = evaluator.gain_by(hand, melds, action) * _CLAIM_PERCENT // 100
                if other > gain:
                    best, gain = action, other
        return best


class _Evaluator:
    def __init__(self, view: View, guesses: int, seed: int) -> None:
        self.view, self.guesses, self.seed = view, guesses, seed
        self.unseen = unseen_tiles(view)
        self.discarded = count_tiles([tile for row in view.discards for tile in row])
        self.discounts = _discounts(sum(self.discarded))
        flowers = len(TILES) - FIRST_FLOWER - sum(map(len, view.flowers))
        self.turns = view.tiles_left - flowers * view.rules.flowers

    def gains(self, hand: bytes, melds: Melds, wait: int) -> list[int]:
        targets = TargetFinder(self.view, hand, melds).find(10 + 6 * isqrt(self.guesses))
        seats = self.view.rules.seats
        simulation = DrawSimulation(
            self.unseen, self.discarded, seats, wait, self.turns, self.discounts
        )
        return simulation.gains(targets, self.guesses, BotRandom(self.seed))

    def best_discard(self, hand: bytes, melds: Melds) -> tuple[Any, int]:
        gains = self.gains(hand, melds, self.view.rules.seats - 1)
        held = [tile for tile in range(FIRST_FLOWER) if hand[tile]]
        tile = max(
            held, key=lambda tile: (gains[tile] - self._risk(tile), -hand[tile], -_uses(tile))
        )
        return Discard(TILES[tile]), gains[tile]

    def gain_by(self, hand: bytes, melds: Melds, action: Any) -> int:
        hand, melds = after_melding(self.view, hand, melds, action)
        if type(action) is Kong:
            return self.gains(hand, melds, 0)[-1]
        return self.best_discard(hand, melds)[1]

    def _risk(self, tile: int) -> int:
        """What a discard may cost: up to a point late in a hand, but little if it just passed."""
        lateness = min(max(sum(self.discarded) - 20, 0), 30)
        danger = _uses(tile) + min(self.unseen[tile], 2)
        risk = self.guesses * _POINT * lateness * danger // 240
        return risk // 4 if any(tile in own[-2:] for own in self.view.discards) else risk


def _discounts(discards: int) -> list[int]:
    """What is left of a point that is won after so many turns, since another may win first."""
    left = [_POINT]
    for turn in range(discards, discards + 61):
        left.append(left[-1] * (970 - min(max(turn - 25, 0), 30)) // 1000)
    return left


def _uses(tile: int) -> int:
    """Two for each chow that the tile can be part of."""
    return 0 if tile >= FIRST_WIND else 2 * min(3, 5 - abs(tile % 9 - 4))
