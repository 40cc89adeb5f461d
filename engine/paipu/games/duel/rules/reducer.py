"""Folds events into state: no checks, no chance."""

from typing import Any

from paipu._ext.duel.tuples import inserted, without
from paipu.core.model.events import CORE_TYPES
from paipu.games.duel.rules.abilities.keywords import KEYWORDS
from paipu.games.duel.rules.cards import HERO, POWER_COST, Card
from paipu.games.duel.rules.events import (
    Attacked,
    Began,
    Conjured,
    Damaged,
    Died,
    Discarded,
    Drew,
    Fatigued,
    Frozen,
    Healed,
    PowerUsed,
    ShieldBroke,
    Shuffled,
    Summoned,
    TurnBegan,
    TurnEnded,
)
from paipu.games.duel.rules.state import NOBODY, State, new_minion


def apply(state: State, event: Any) -> State:
    if type(event) in CORE_TYPES:
        return state
    after = state.clone()
    if type(event) is Began:
        after.copy_side(0)
        after.copy_side(1)
    else:
        after.copy_side(event.seat)
    return apply_in_place(after, event)


def apply_in_place(state: State, event: Any) -> State:
    """Only for a state that nobody else has seen. An event changes its own seat's side alone."""
    kind = type(event)
    if kind is Began:
        state.side0.hero, state.side1.hero = event.heroes
        return state
    seat = event.seat
    side = state.side(seat)
    if kind is Damaged or kind is Healed:
        _set_health(state, seat, event.place, event.health)
    elif kind is Attacked:
        side.minion(event.place).rests_until = _next_turn_of(state, seat)
    elif kind is Drew:
        side.hand = _appended(side.hand, side.deck[side.drawn])
        side.drawn += 1
    elif kind is TurnEnded:
        side.crystals = 0
    elif kind is TurnBegan:
        state.turn = seat
        state.turns += 1
        side.crystals = side.full_crystals = event.crystals
        side.power_used = False
    elif kind is Summoned:
        card = event.card
        side.hand = without(side.hand, event.slot)
        side.crystals -= card.cost
        _arrive(state, seat, event.place, card)
    elif kind is Died:
        side.board = without(side.board, event.place)
        side.graveyard = _appended(side.graveyard, event.card)
    elif kind is PowerUsed:
        side.crystals -= POWER_COST
        side.power_used = True
    elif kind is Conjured:
        _arrive(state, seat, event.place, event.card)
    elif kind is ShieldBroke:
        side.minion(event.place).shield = False
    elif kind is Frozen:
        side.minion(event.place).frozen_until = _next_turn_of(state, seat) + 1
    elif kind is Discarded:
        side.hand = without(side.hand, event.slot)
        side.graveyard = _appended(side.graveyard, event.card)
    elif kind is Fatigued:
        side.fatigue = 2 * event.amount
        _set_health(state, seat, HERO, event.health)
    elif kind is Shuffled:
        cards = event.cards
        side.deck = tuple([cards[index] for index in event.order])
    return state


def _set_health(state: State, seat: int, place: int, health: int) -> None:
    side = state.side(seat)
    if place != HERO:
        side.minion(place).health = health
        return
    side.health = health
    if not health:
        state.winner, state.turn = 1 - seat, NOBODY


def _arrive(state: State, seat: int, place: int, card: Card) -> None:
    minion = new_minion(card, _next_turn_of(state, seat))
    names = card.keywords
    for name in names:
        set_up = KEYWORDS[name].on_arrival
        if set_up is not None:
            set_up(minion)
    side = state.side(seat)
    side.board = inserted(side.board, place, minion)


def _next_turn_of(state: State, seat: int) -> int:
    return state.turns + (2 if seat == state.turn else 1)


def _appended(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return inserted(cards, len(cards) + 1, card)
