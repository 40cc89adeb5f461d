"""What the `rule` bot thinks of each play when some cards are wild."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.doudizhu.plays import kind_of
from paipu._ext.doudizhu.wild import cards_of
from paipu.games.doudizhu.bots.house.wild_hand import at_best_ranks
from paipu.games.doudizhu.bots.house.wild_plays import winning_play, without_waste
from paipu.games.doudizhu.bots.position import SOLO, Position
from paipu.games.doudizhu.counts import packed, without_rank
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS, SMALL_JOKER


class WildPosition(Position):
    """A play is judged by what it leaves, with the wild cards left at their best ranks."""

    def __init__(self, view: View, hand: int) -> None:
        assert view.wild is not None
        super().__init__(view, hand)
        self.rank = RANKS.index(view.wild)

    def best(self, legal: Sequence[Any]) -> Any:
        out = winning_play(legal, self.hand, self.rank)
        return out or super().best(without_waste(legal, self.hand, self.rank))

    def _rest(self, play: Play | None) -> int:
        cards = 0 if play is None else cards_of(play.counts, play.wild or 0, self.rank)
        return at_best_ranks(self.hand - cards, self.rank)

    def _threats(self, reading: int) -> int:
        """A rival's wild cards might be any rank, unless they are played alone."""
        cards = super()._threats(reading)
        if kind_of(reading) == SOLO:
            return cards
        wild, natural = cards >> 4 * self.rank & 15, without_rank(cards, self.rank)
        reach = [min((natural >> 4 * rank & 15) + wild, 4) for rank in range(SMALL_JOKER)]
        return packed(reach) | cards >> 4 * SMALL_JOKER << 4 * SMALL_JOKER
