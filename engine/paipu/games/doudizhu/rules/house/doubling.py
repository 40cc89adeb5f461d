"""Doubling (加倍): once the landlord has the kitty, all three answer at once and in secret."""

from typing import Any

from paipu.core.model.events import Event
from paipu.core.model.refusals import out_of_turn
from paipu.games.doudizhu.rules.actions import PASS, Pass
from paipu.games.doudizhu.rules.house import refusals
from paipu.games.doudizhu.rules.house.actions import DOUBLES, Double
from paipu.games.doudizhu.rules.house.events import DoublingAnswered, DoublingRevealed
from paipu.games.doudizhu.rules.state import State, with_seat

_ANSWERS = (PASS, *DOUBLES)


def begin(state: State) -> None:
    if state.rules.doubling:
        state.to_double = (0, 1, 2)


def legal(state: State, seat: int) -> tuple[Any, ...]:
    return _ANSWERS if seat in state.to_double else ()


def decide(state: State, seat: int, action: Any) -> tuple[Event, ...]:
    """The last answer shows all three."""
    if seat not in state.to_double:
        raise out_of_turn(seat)
    factor: Any
    if type(action) is Pass:
        factor = 1
    elif type(action) is Double and type(action.factor) is int and action in DOUBLES:
        factor = action.factor
    else:
        raise refusals.not_a_doubling(seat, action)
    answered = DoublingAnswered(seat, factor)
    if len(state.to_double) > 1:
        return (answered,)
    first, second, third = with_seat(state.doubles, seat, factor)
    return answered, DoublingRevealed((first, second, third))


def action_of(answered: DoublingAnswered) -> Any:
    return PASS if answered.factor == 1 else Double(answered.factor)


def apply_answer(state: State, seat: int, factor: int) -> None:
    state.doubles = with_seat(state.doubles, seat, factor)
    if len(state.to_double) > 1:  # the last answer stays secret until it is revealed
        state.to_double = tuple([other for other in state.to_double if other != seat])


def apply_reveal(state: State, revealed: DoublingRevealed) -> None:
    state.doubles, state.to_double = revealed.factors, ()


def seen_by(state: State, seat: int | None) -> tuple[int | None, ...]:
    """The answers that a seat knows: until all are in, only its own."""
    if not state.to_double:
        return state.doubles
    return tuple([state.doubles[each] if each == seat else None for each in range(3)])


def factor(state: State, peasant: int) -> int:
    """A peasant's stake is multiplied by their own answer and by the landlord's."""
    if state.to_double:
        return 1
    return (state.doubles[peasant] or 1) * (state.doubles[state.landlord] or 1)
