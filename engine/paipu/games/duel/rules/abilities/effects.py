"""What attacks, powers and keywords can do, as events. A new power or keyword is made of these."""

from typing import Any

from paipu.core.model.events import Event
from paipu.games.duel.rules.cards import FULL_HEALTH, HERO, Card
from paipu.games.duel.rules.events import Conjured, Damaged, Died, Healed, ShieldBroke
from paipu.games.duel.rules.state import Side, State, has_place, with_place


def damage(state: State, seat: int, place: int, amount: int) -> Event:
    side = state.side(seat)
    if place == HERO:
        return Damaged(seat, place, amount, max(side.health - amount, 0))
    minion = side.minion(place)
    if minion.shield:
        return ShieldBroke(seat, place)
    return Damaged(seat, place, amount, max(minion.health - amount, 0))


def heal(state: State, seat: int, place: int, amount: int) -> Event:
    side = state.side(seat)
    health, full = side.health, FULL_HEALTH
    if place != HERO:
        minion = side.minion(place)
        health, full = minion.health, minion.card.health
    amount = min(amount, full - health)
    return Healed(seat, place, amount, health + amount)


def conjure(state: State, seat: int, card: Card) -> Event:
    return Conjured(seat, len(state.side(seat).board) + 1, card)


def with_deaths(state: State, events: list[Any]) -> tuple[Event, ...]:
    """The events, and then the death of each minion that they leave without health."""
    dying0 = dying1 = 0  # each seat's set of places
    for event in events:
        if type(event) is Damaged and not event.health:
            if event.seat == 0:
                dying0 = with_place(dying0, event.place)
            else:
                dying1 = with_place(dying1, event.place)
    if dying0:
        _add_deaths(events, 0, state.side0, dying0)
    if dying1:
        _add_deaths(events, 1, state.side1, dying1)
    return tuple(events)


def _add_deaths(events: list[Event], seat: int, side: Side, dying: int) -> None:
    gone = 0  # each death moves the minions on its right one place to the left
    for place, minion in enumerate(side.board, 1):
        if has_place(dying, place):
            events.append(Died(seat, place - gone, minion.card))
            gone += 1
