"""Guesses the hidden hands in proportion to how well they fit the clues, by Metropolis swaps."""

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.doudizhu.hands import counts_of
from paipu.games.doudizhu.bots.guessing.clues import Clue
from paipu.games.doudizhu.bots.sampling import Unseen

FIRST_SWAPS, SWAPS = 200, 48  # picks of two cards before the first guess, and before each


class LikelyHands:
    """The piles are the three hands, and the kitty if it is still face down."""

    def __init__(self, unseen: Unseen, clues: list[list[Clue]], rng: BotRandom) -> None:
        self.clues, self.rng = [*clues, []], rng
        self.piles, self.surprises = [0] * 4, [0] * 4
        self.cards, self.places = [0] * 54, [0] * 54  # each hidden card as counts, and its pile
        self.hidden = 0
        dealt, known = unseen.deal(rng), [*unseen.known, 0]
        for place in range(4):
            self.piles[place] = counts_of(dealt[place])
            self.surprises[place] = self._surprise(place, self.piles[place])
            self._hide(place, counts_of(dealt[place] - known[place]))
        self._swap(FIRST_SWAPS)

    def guess(self) -> list[int]:
        """The counts of each pile."""
        self._swap(SWAPS)
        return [self.piles[0], self.piles[1], self.piles[2], self.piles[3]]

    def _hide(self, place: int, counts: int) -> None:
        card = 1
        while counts:
            for _ in range(counts & 15):
                self.cards[self.hidden], self.places[self.hidden] = card, place
                self.hidden += 1
            counts, card = counts >> 4, card << 4

    def _swap(self, times: int) -> None:
        if not self.hidden:
            return
        for _ in range(times):
            one, other = self.rng.below(self.hidden), self.rng.below(self.hidden)
            if self.places[one] != self.places[other] and self.cards[one] != self.cards[other]:
                self._try(one, other)

    def _try(self, one: int, other: int) -> None:
        """Keeps a swap that adds n points of surprise (7/8)**n of the time."""
        here, there = self.places[one], self.places[other]
        pile_here = self.piles[here] - self.cards[one] + self.cards[other]
        pile_there = self.piles[there] - self.cards[other] + self.cards[one]
        surprise_here = self._surprise(here, pile_here)
        surprise_there = self._surprise(there, pile_there)
        added = surprise_here + surprise_there - self.surprises[here] - self.surprises[there]
        for _ in range(added):
            if not self.rng.below(8):
                return
        self.cards[one], self.cards[other] = self.cards[other], self.cards[one]
        self.piles[here], self.surprises[here] = pile_here, surprise_here
        self.piles[there], self.surprises[there] = pile_there, surprise_there

    def _surprise(self, place: int, held: int) -> int:
        surprise = 0
        for clue in self.clues[place]:
            surprise += clue.surprise(held)
        return surprise
