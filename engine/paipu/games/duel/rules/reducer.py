"""Applies events to the state. It checks no rule and uses no chance."""

from typing import Any

from paipu._ext.duel.tuples import inserted, without
from paipu.core.model.events import CORE_TYPES
from paipu.games.duel.rules.abilities.heroes import set_hero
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
from paipu.games.duel.rules.state import NOBODY, Side, State, new_minion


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
    """Only for a state that nobody else has seen. An event changes only its own seat's side."""
    kind = type(event)
    if kind is Began:
        set_hero(state.side0, event.heroes[0])
        set_hero(state.side1, event.heroes[1])
        return state
    seat = event.seat
    side = state.side(seat)
    if kind is Damaged or kind is Healed:
        _set_health(state, seat, side, event.place, event.health)
    elif kind is Attacked:
        side.minion(event.place).rests_until = _next_turn_of(state, seat)
    elif kind is Drew:
        side.add_to_hand(side.deck[side.drawn])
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
        side.remove_from_hand(event.slot)
        side.crystals -= card.cost
        _arrive(side, event.place, card, _next_turn_of(state, seat))
    elif kind is Died:
        place = event.place
        side.add_to_graveyard(side.minion(place).card)
        side.board = without(side.board, place)
    elif kind is PowerUsed:
        side.crystals -= POWER_COST
        side.power_used = True
    elif kind is Conjured:
        _arrive(side, event.place, event.card, _next_turn_of(state, seat))
    elif kind is ShieldBroke:
        side.minion(event.place).shield = False
    elif kind is Frozen:
        side.minion(event.place).frozen_until = _next_turn_of(state, seat) + 1
    elif kind is Discarded:
        side.remove_from_hand(event.slot)
        side.add_to_graveyard(event.card)
    elif kind is Fatigued:
        side.fatigue = 2 * event.amount
        _set_health(state, seat, side, HERO, event.health)
    elif kind is Shuffled:
        cards = event.cards
        side.deck = tuple([cards[index] for index in event.order])
    return state


def _set_health(state: State, seat: int, side: Side, place: int, health: int) -> None:
    if place != HERO:
        side.minion(place).health = health
        return
    side.health = health
    if not health:
        state.winner, state.turn = 1 - seat, NOBODY


def _arrive(side: Side, place: int, card: Card, rests_until: int) -> None:
    minion = new_minion(card, rests_until)
    for name in minion.keywords:
        keyword = KEYWORDS[name]
        if keyword.on_arrival is not None:
            keyword.on_arrival(minion)
    side.board = inserted(side.board, place, minion)


def _next_turn_of(state: State, seat: int) -> int:
    return state.turns + (2 if seat == state.turn else 1)
