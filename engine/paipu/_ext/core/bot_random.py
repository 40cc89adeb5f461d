"""Fast, seeded and not secret: the generator for bots (SplitMix64). No deal ever uses it."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_WORD = (1 << 64) - 1


class BotRandom:
    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _WORD

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, uneven by at most `bound` in 2**32."""
        if not 1 <= bound <= 1 << 32:
            raise ValueError("a bound is from 1 to 2**32")
        self._state = word = (self._state + 0x9E3779B97F4A7C15) & _WORD
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
        return ((word ^ word >> 31) >> 32) * bound >> 32

    def shuffle(self, pile: Iterable[T]) -> list[T]:
        cards = list(pile)
        for place in range(len(cards) - 1, 0, -1):
            other = self.below(place + 1)
            cards[place], cards[other] = cards[other], cards[place]
        return cards
