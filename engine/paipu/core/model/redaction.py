"""Which events of a log a seat may see, and how much of each."""

from collections.abc import Sequence

from msgspec.structs import replace

from paipu.core.model.events import CORE_TYPES, Event, Marked, Opened, Revealed, Sat
from paipu.core.model.game import Game


def redact(game: Game, event: Event, seat: int | None) -> Event | None:
    if type(event) not in CORE_TYPES:
        return game.redact(event, seat)
    return redact_core(event, seat)


def redact_core(event: Event, seat: int | None) -> Event:
    """One of the core's events as a seat may see it, and any other as it is."""
    if isinstance(event, Opened):
        forks = tuple([replace(fork, seed=None) for fork in event.forks])
        return replace(event, seed=None, setup=None, meta=None, forks=forks)
    if isinstance(event, Sat) and event.seat != seat:
        return replace(event, player_id=None, options=None)
    if isinstance(event, Revealed) and event.seat != seat:
        return Revealed(event.seat, b"")
    return event


def seen_by(game: Game, events: Sequence[Event], seat: int | None) -> list[Event]:
    """Whole steps of a log as a seat sees them. A mark is hidden with the event that it marks."""
    seen: list[Event] = []
    mark = None
    for event in events:
        if type(event) is Marked:
            mark = event
            continue
        shown = redact(game, event, seat)
        if shown is not None:
            if mark is not None:
                seen.append(mark)
            seen.append(shown)
        mark = None
    return seen


def last_seen_by(
    game: Game, events: Sequence[Event], end: int, seat: int | None, count: int
) -> list[Event]:
    """The last `count` that a seat sees of the first `end` events, found from the end."""
    seen: list[Event] = []
    start, reach = end, 2 * count
    while len(seen) < count and start:
        start, reach = max(0, end - reach), 2 * reach
        seen = seen_by(game, events[start:end], seat)
    return seen[-count:]


def count_through_last_seen(game: Game, events: Sequence[Event], end: int, seat: int | None) -> int:
    """Of the first `end` events, how many lie up to and including the last that a seat sees."""
    count = end
    while type(events[count - 1]) is Marked or redact(game, events[count - 1], seat) is None:
        count -= 1
    return count
