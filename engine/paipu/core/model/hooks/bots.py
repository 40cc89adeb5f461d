"""What a bot is."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol


class Bot(Protocol):
    """One that keeps a memory also has `observe(event)`, for each event as its seat sees it."""

    def choose(self, view: Any, legal: Sequence[Any]) -> Any: ...


BotMaker = Callable[[int], Bot]
