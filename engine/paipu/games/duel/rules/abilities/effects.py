"""What attacks, powers and keywords can do, as events. A new power or keyword is made of these."""

from typing import Any

from paipu.core.model.events import Event
from paipu.games.duel.rules.cards import FULL_HEALTH, HERO, Card
from paipu.games.duel.rules.events import Conjured, Damaged, Died, Healed, ShieldBroke
from paipu.games.duel.rules.state import State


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
    dying = 0  # eight bits to a seat, one to a place
    for event in events:
        if type(event) is Damaged and not event.health:
            seat, place = event.seat, event.place
            dying |= 1 << 8 * seat + place
    if dying:
        for seat in range(2):
            side, gone = state.side(seat), 0
            for place in range(1, len(side.board) + 1):
                if dying >> 8 * seat + place & 1:
                    events.append(Died(seat, place - gone, side.minion(place).card))
                    gone += 1
    return tuple(events)
