"""What a game offers in order to write its records in someone else's format."""

from collections.abc import Sequence
from typing import Any, Protocol


class Exporter(Protocol):
    name: str  # as `--to` takes it, in lower case
    suffixes: tuple[str, ...]  # of the files for which it need not be named, such as ".mjai"

    def write(self, rules: Any, players: Sequence[str], events: Sequence[Any]) -> str:
        """One game, with a line end after it. It has passed an audit, but may be unfinished.

        `events` are the log's, the core's included. `PaipuError` leaves the game out.
        """
