"""What each seat did in the hands of a match, and where it finished."""

from collections.abc import Sequence
from typing import Any

from paipu.core.model.hooks.tally import Tally
from paipu.games.riichi.rules.endings import places
from paipu.games.riichi.rules.events import (
    Arranged,
    Called,
    Dealt,
    HandDrawn,
    MatchEnded,
    RiichiDeclared,
    Won,
)

_DEEDS = ("win", "deal_in", "riichi", "call")
_COUNTED = frozenset([Arranged, Dealt, RiichiDeclared, Called, Won, HandDrawn, MatchEnded])


def tally(events: Sequence[Any]) -> Tally:
    """A hand counts once it has ended, and each deed at most once in it."""
    events = [event for event in events if type(event) in _COUNTED]
    ended: list[set[tuple[str, int | None]]] = []
    deeds: set[tuple[str, int | None]] = set()
    for event in events:
        kind = type(event)
        if kind is Dealt:
            deeds = set()
        elif kind is RiichiDeclared or kind is Called:
            deeds.add(("call" if kind is Called else "riichi", event.seat))
        elif kind is Won or kind is HandDrawn:
            if kind is Won:
                deeds |= {("win", event.seat), ("deal_in", event.source)}
            if not ended or ended[-1] is not deeds:  # two may win one hand
                ended.append(deeds)
    counts = {
        deed: [sum([(deed, seat) in hand for hand in ended]) for seat in range(4)]
        for deed in _DEEDS
    }
    return Tally(len(ended), counts, _placings(events))


def _placings(events: Sequence[Any]) -> list[int] | None:
    if not events or type(ending := events[-1]) is not MatchEnded or ending.results is None:
        return None
    first = next((event for event in events if type(event) is Dealt), None)
    is_excerpt = type(events[0]) is Arranged and events[0].excerpt
    if first is None or (is_excerpt and (first.round or first.honba)):
        return None
    order = places(ending.points)
    return [order.index(seat) + 1 for seat in range(4)]
