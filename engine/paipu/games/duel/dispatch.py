"""Lets the engine call the compiled rules in C. There is no rule here."""

from typing import Any

from paipu.core.model.dispatch import Dispatch
from paipu.games.duel.rules.reducer import apply, apply_in_place
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.turns import (
    act_in_place,
    action_of,
    decide,
    legal,
    random_action,
    to_act,
)


class DuelDispatch(Dispatch):
    def to_act(self, state: Any) -> Any:
        return to_act(state)

    def legal(self, state: Any, seat: int) -> Any:
        return legal(state, seat)

    def decide(self, state: Any, seat: int, action: Any, chance: Any) -> Any:
        return decide(state, seat, action, chance)

    def apply(self, state: Any, event: Any) -> Any:
        return apply(state, event)

    def action_of(self, events: Any) -> Any:
        return action_of(events)

    def apply_in_place(self, state: Any, event: Any) -> Any:
        return apply_in_place(state, event)

    def act_in_place(self, state: Any, seat: int, action: Any, chance: Any) -> Any:
        return act_in_place(state, seat, action, chance)

    def copy_to_act_on(self, state: Any) -> Any:
        return _whole_copy(state)

    def random_action(self, state: Any, seat: int, rng: Any) -> Any:
        return random_action(state, seat, rng)


def _whole_copy(state: State) -> State:
    return state.whole_copy()
