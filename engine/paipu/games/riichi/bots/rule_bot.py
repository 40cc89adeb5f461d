"""The `rule` bot: it plays for tile efficiency, calls only toward a yaku, and folds when behind."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.core.bot_random import BotRandom
from paipu._ext.tiles.counts import count_tiles, without_tile
from paipu._ext.tiles.shanten import shanten
from paipu.games.riichi.bots.safety import dangers, unseen_kinds
from paipu.games.riichi.rules.actions import (
    NINE_TERMINALS,
    PASS,
    RON,
    TSUMO,
    Chi,
    DeclareRiichi,
    Discard,
    Kan,
    Pon,
    tiles_of_call,
)
from paipu.games.riichi.rules.view import View
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, TERMINALS_AND_HONOURS, Tile
from paipu.pieces.tiles.counts import useful_tiles
from paipu.pieces.tiles.tile import FIRST_DRAGON, FIRST_WIND, WINDS

FAR_FROM_READY = 2  # in shanten

_ALL = frozenset(range(FIRST_RED))
_SIMPLES = _ALL - TERMINALS_AND_HONOURS
_FLUSHES = [_ALL - set(range(FIRST_WIND)) | set(range(first, first + 9)) for first in (0, 9, 18)]


class RuleBot:
    def __init__(self, seed: int) -> None:
        self._rng = BotRandom(seed)

    def choose(self, view: View, legal: Sequence[Any]) -> Any:
        if not legal:
            raise PaipuError("there is no legal action to choose from")
        if len(legal) == 1 or legal[-1] in (TSUMO, RON):
            return legal[-1]
        hand = _Hand(view)
        if view.offer is not None:
            return hand.call(legal) or PASS
        if NINE_TERMINALS in legal and hand.shanten >= 3:
            return NINE_TERMINALS
        return hand.kan(legal) or self._discard(hand, legal)

    def _discard(self, hand: "_Hand", legal: Sequence[Any]) -> Any:
        discards = [each for each in legal if type(each) is Discard and not each.from_hand]
        costs = [hand.cost(each.tile) for each in discards]
        least = min(costs)
        best = [each for each, cost in zip(discards, costs, strict=True) if cost == least]
        chosen = best[self._rng.below(len(best))]
        riichi = DeclareRiichi(chosen.tile)
        return riichi if riichi in legal and hand.live_tiles(chosen.tile) else chosen


class _Hand:
    """One view, with what every choice in it depends on."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.melds = view, view.melds[view.seat]
        self.kinds = count_tiles([KIND_OF[tile] for tile in view.hand])
        self.shanten = shanten(self.kinds, b"", 0)
        self.unseen = unseen_kinds(view)
        self.dangers = dangers(view, self.unseen)
        self.is_threatened = any(self.dangers)
        self.is_open = any(meld.source is not None for meld in self.melds)
        winds = [FIRST_WIND + WINDS.index(w) for w in (view.round_wind, view.winds[view.seat])]
        self.value_honours = {*winds, *range(FIRST_DRAGON, FIRST_RED)}
        self.laid = [KIND_OF[tile] for meld in self.melds for tile in meld.tiles]
        self.wanted = (self._plan(self.kinds, self.laid) if self.is_open else None) or _ALL

    def cost(self, tile: Tile) -> tuple[int, ...]:
        """Of discarding it. The first place in which two costs differ decides."""
        kind = KIND_OF[tile]
        after = shanten(without_tile(self.kinds, kind), b"", 0)
        is_folding = self.is_threatened and self.shanten >= FAR_FROM_READY
        return (
            self.dangers[kind] if is_folding else 0,
            kind in self.wanted,
            after,
            -self.live_tiles(tile) if after == self.shanten else 0,
            self.dangers[kind],
            tile.is_red + self.view.dora.count(tile.kind),
            kind in self.value_honours if kind >= FIRST_WIND else 1 + min(kind % 9, 8 - kind % 9),
        )

    def live_tiles(self, discard: Tile) -> int:
        """How many unseen tiles would bring the hand nearer, after this discard."""
        useful = useful_tiles(without_tile(self.kinds, KIND_OF[discard]), (), 0)
        return sum([self.unseen[kind] for kind in useful if kind in self.wanted])

    def call(self, legal: Sequence[Any]) -> Any:
        """A chi or pon that brings the hand nearer and leaves it a yaku; None if there is none."""
        assert self.view.offer is not None
        best, fewest = None, self.shanten
        for action in [each for each in reversed(legal) if type(each) in (Chi, Pon)]:
            meld = [KIND_OF[tile] for tile in tiles_of_call(action)]
            own = list(meld)
            own.remove(KIND_OF[self.view.offer.tile])
            rest = without_tile(without_tile(self.kinds, own[0]), own[1])
            after = shanten(rest, b"", 0)
            is_worth_it = self.is_open or meld[0] in self.value_honours or self.shanten > 1
            is_too_late = self.is_threatened and after >= FAR_FROM_READY
            has_yaku = self._plan(rest, self.laid + meld) is not None
            if after < fewest and has_yaku and is_worth_it and not is_too_late:
                best, fewest = action, after
        return best if self.shanten or self.is_open else None

    def kan(self, legal: Sequence[Any]) -> Any:
        """One that costs the hand nothing, unless its dora could help another seat's riichi."""
        kans: list[Any] = [each for each in legal if type(each) is Kan]
        for action in () if self.is_threatened else kans:
            rest = self.kinds
            while rest[action.tile]:
                rest = without_tile(rest, action.tile)
            if shanten(rest, b"", 0) <= self.shanten:
                return action
        return None

    def _plan(self, kinds: bytes, laid: list[int]) -> frozenset[int] | None:
        """The kinds that an open hand may keep and still have a yaku; None if it has no hope."""
        if any(kinds[kind] + laid.count(kind) >= 3 for kind in self.value_honours):
            return _ALL
        for wanted in [_SIMPLES] * self.view.rules.open_tanyao + _FLUSHES:
            if wanted.issuperset(laid) and sum([kinds[kind] for kind in _ALL - wanted]) <= 1:
                return wanted
        return None
