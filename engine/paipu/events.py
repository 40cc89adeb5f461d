"""The events that every game shares. A game's own are in its package."""

from paipu.core.model.events import (
    Aborted,
    Closed,
    Ended,
    Marked,
    Opened,
    Refused,
    Reported,
    Revealed,
    Sat,
)

__all__ = [
    "Aborted",
    "Closed",
    "Ended",
    "Marked",
    "Opened",
    "Refused",
    "Reported",
    "Revealed",
    "Sat",
]
