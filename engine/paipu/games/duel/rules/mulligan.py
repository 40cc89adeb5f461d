"""The mulligan: both players, at once and in secret, keep their opening hand or swap some of it."""

from itertools import combinations
from typing import Any

from paipu.core.model.refusals import out_of_turn
from paipu.games.duel.rules import refusals
from paipu.games.duel.rules.actions import KEEP, Keep, Swap
from paipu.games.duel.rules.dealing import first_turn
from paipu.games.duel.rules.effects.resolution import Resolution
from paipu.games.duel.rules.effects.verbs import next_draw
from paipu.games.duel.rules.events import MulliganAnswered, Reshuffled, Swapped
from paipu.games.duel.rules.state import Side, State


def answers(cards: int) -> tuple[Any, ...]:
    slots = range(1, cards + 1)
    return KEEP, *[Swap(chosen) for count in slots for chosen in combinations(slots, count)]


def legal(state: State, seat: int) -> tuple[Any, ...]:
    return answers(len(state.side(seat).held)) if seat in state.to_mulligan else ()


def act(resolution: Resolution, seat: int, action: Any) -> None:
    """Nothing is swapped until both have answered."""
    state = resolution.state
    if seat not in state.to_mulligan:
        raise out_of_turn(seat)
    is_swap = type(action) is Swap and type(action.slots) is tuple
    is_answer = type(action) is Keep or (is_swap and set(map(type, action.slots)) == {int})
    if not is_answer or action not in legal(state, seat):
        raise refusals.not_a_mulligan(seat, action, len(state.side(seat).held))
    is_last = len(state.to_mulligan) == 1
    resolution.emit(state.side(seat), MulliganAnswered(seat, action.slots if is_swap else ()))
    if is_last:
        for each in (state.first, 1 - state.first):
            _swap(resolution, state.side(each))
        for event in first_turn(state.rules, state.first):
            resolution.emit(state.side(event.seat), event)
        first = state.side(state.first)
        resolution.emit(first, next_draw(first))


def _swap(resolution: Resolution, side: Side) -> None:
    """The new cards are drawn before the old ones are shuffled in, so none comes straight back."""
    slots = side.swapping or ()
    resolution.emit(side, Swapped(side.seat, slots))
    for _ in slots:
        resolution.emit(side, next_draw(side))
    if slots and resolution.state.shuffles:
        order = resolution.chance.shuffle(range(len(side.deck) - side.drawn))
        resolution.emit(side, Reshuffled(side.seat, tuple(order)))
