"""A stream of chance from SHAKE-256, and the shuffle that draws on it."""

from collections.abc import Iterable
from hashlib import shake_256
from operator import index
from typing import TypeVar

from paipu._errors import PaipuError

T = TypeVar("T")

_BLOCK = 136  # what one round of SHAKE-256 yields


class Chance:
    """The stream numbered `index` under `key`. Without a key, nothing can be left to chance."""

    __slots__ = ("_index", "_key", "_stream", "_used")

    def __init__(self, key: bytes | None, index: int = 0) -> None:
        self._key = key
        self._index = index
        self._stream = b""
        self._used = 0

    @property
    def seeded(self) -> bool:
        """False in someone else's record, where what was not shown must stay unknown."""
        return self._key is not None

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, each as likely as the next."""
        bound = index(bound)  # as the kernel takes NumPy's integers
        if not 1 <= bound <= 1 << 32:
            raise ValueError("a bound is from 1 to 2**32")
        if bound == 1:
            return 0
        width = 1 if bound <= 256 else 4
        span = 1 << 8 * width
        fair = span - span % bound
        while True:
            end = self._used + width
            if end > len(self._stream):
                self._extend()
            drawn = int.from_bytes(self._stream[self._used : end])
            self._used = end
            if drawn < fair:
                return drawn % bound

    def shuffle(self, pile: Iterable[T]) -> list[T]:
        """The pile in a new order, by Fisher–Yates from the last place down."""
        cards = list(pile)
        below = self.below
        for place in range(len(cards) - 1, 0, -1):
            other = below(place + 1)
            cards[place], cards[other] = cards[other], cards[place]
        return cards

    def _restart(self, index: int) -> None:
        """Becomes the stream numbered `index` under the same key. A new one would cost more."""
        self._index, self._stream, self._used = index, b"", 0

    def _extend(self) -> None:
        if self._key is None:
            raise PaipuError("this game has no seed, so its setup must give what chance decided")
        source = self._key + self._index.to_bytes(4)
        self._stream = shake_256(source).digest(2 * len(self._stream) or _BLOCK)
