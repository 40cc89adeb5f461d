"""Objects made once from a 64-bit word, and found again without boxing the word."""

from collections.abc import Callable
from typing import Any


class Memo:
    """Keeps everything that it makes, so the words asked for must be few."""

    def __init__(self, make: Callable[[int], Any]) -> None:
        self._make = make
        self._known: dict[int, Any] = {}

    def get(self, word: int) -> Any:
        try:
            return self._known[word]
        except KeyError:
            return self._known.setdefault(word, self._make(word))
