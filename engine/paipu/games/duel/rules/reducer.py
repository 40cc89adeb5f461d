"""Applies events to the state. It checks no rule and uses no chance."""

from typing import Any

from paipu._ext.duel.tuples import inserted, without
from paipu.core.model.events import CORE_TYPES
from paipu.games.duel.rules.cards import HERO, POWER_COST, Card
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.events import (
    Attacked,
    Began,
    Buffed,
    Burned,
    CoinGiven,
    Conjured,
    CrystalsGained,
    Damaged,
    Destroyed,
    Died,
    Discarded,
    Drew,
    Fatigued,
    Frozen,
    Healed,
    KeywordGiven,
    MulliganAnswered,
    MulliganOffered,
    PowerUsed,
    Reshuffled,
    ShieldBroke,
    Shuffled,
    Silenced,
    SpellCast,
    Stalled,
    Summoned,
    Swapped,
    TurnBegan,
    TurnEnded,
)
from paipu.games.duel.rules.state import BOTH, NOBODY, Minion, Side, State, new_minion


def apply(state: State, event: Any) -> State:
    if type(event) in CORE_TYPES:
        return state
    if type(event) is Began:
        return apply_in_place(state.whole_copy(), event)
    after = state.clone()
    after.copy_side(event.seat)
    return apply_in_place(after, event)


def apply_in_place(state: State, event: Any) -> State:
    """Only for a state that nobody else has seen."""
    if type(event) is Began:
        state.side0.hero, state.side1.hero = event.heroes
        state.first = event.first
    else:
        apply_to_side(state, state.side(event.seat), event)
    return state


def apply_to_side(state: State, side: Side, event: Any) -> None:
    """An event changes only its own seat's side."""
    kind, seat = type(event), side.seat
    state.events += 1
    if kind is Damaged or kind is Healed:
        _set_health(state, seat, side, event.place, event.health)
    elif kind is Attacked:
        side.minion(event.place).spent_until = _next_turn_of(state, seat)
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
        _arrive(state, side, event.place, card)
    elif kind is Died:
        place = event.place
        side.add_to_graveyard(side.minion(place).card)
        side.board = without(side.board, place)
        state.dying -= 1
    elif kind is PowerUsed:
        side.crystals -= POWER_COST
        side.power_used = True
    elif kind is Conjured:
        side.conjured = inserted(side.conjured, 1, event.card)
        _arrive(state, side, event.place, event.card)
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
    else:
        _apply_optional(state, side, event)


def _apply_optional(state: State, side: Side, event: Any) -> None:
    """The events that only a table with effects, a coin or a mulligan has."""
    kind = type(event)
    if kind is SpellCast:
        side.remove_from_hand(event.slot)
        side.crystals -= event.card.cost
        side.add_to_graveyard(event.card)
    elif kind is Buffed:
        minion = side.minion(event.place)
        minion.attack += event.attack
        minion.health += event.health
        minion.full_health += event.health
    elif kind is KeywordGiven:
        minion = side.minion(event.place)
        if event.keyword not in minion.keywords:
            minion.keywords += (event.keyword,)
        _mark(minion, event.keyword)
    elif kind is Destroyed:
        _set_health(state, side.seat, side, event.place, 0)
    elif kind is Silenced:
        _silence(side.minion(event.place))
    elif kind is Burned:
        side.add_to_graveyard(side.deck[side.drawn])
        side.drawn += 1
    elif kind is CrystalsGained:
        side.crystals += event.amount
    elif kind is Stalled:
        state.winner, state.turn = BOTH, NOBODY
    elif kind is CoinGiven:
        side.conjured = inserted(side.conjured, 1, event.card)
        side.add_to_hand(event.card)
    elif kind is MulliganOffered:
        state.to_mulligan, state.shuffles = (0, 1), event.shuffle
    elif kind is MulliganAnswered:
        side.swapping = event.slots
        if len(state.to_mulligan) > 1:  # the last answer stays secret until the cards are swapped
            state.to_mulligan = (1 - side.seat,)
    elif kind is Swapped:
        state.to_mulligan, side.swapping = (), None
        side.deck += tuple([side.in_hand(slot).card for slot in event.slots])
        for slot in reversed(event.slots):
            side.remove_from_hand(slot)
    elif kind is Reshuffled:
        left = side.deck[side.drawn :]
        side.deck = side.deck[: side.drawn] + tuple([left[depth] for depth in event.order])


def _set_health(state: State, seat: int, side: Side, place: int, health: int) -> None:
    if place != HERO:
        side.minion(place).health = health
        state.dying += not health
        return
    side.health = health
    if not health:
        state.winner, state.turn = 1 - seat if state.side(1 - seat).health else BOTH, NOBODY


def _arrive(state: State, side: Side, place: int, card: Card) -> None:
    state.minions += 1
    minion = new_minion(card, side.seat, state.minions, _next_turn_of(state, side.seat))
    for name in minion.keywords:
        _mark(minion, name)
    side.board = inserted(side.board, place, minion)


def _mark(minion: Minion, name: str) -> None:
    keyword = KEYWORDS[name]
    if keyword.on_gain is not None:
        keyword.on_gain(minion)


def _silence(minion: Minion) -> None:
    """It loses its keywords, effects, buffs and frost, and keeps no more health than its card's."""
    minion.keywords, minion.effects, minion.frozen_until = (), "", 0
    minion.taunt = minion.shield = minion.charge = False
    minion.attack, minion.full_health = minion.card.attack, minion.card.health
    minion.health = min(minion.health, minion.full_health)


def _next_turn_of(state: State, seat: int) -> int:
    return state.turns + (2 if seat == state.turn else 1)
