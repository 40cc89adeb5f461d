"""Lets the engine call the compiled rules in C. There is no rule here."""

from typing import Any

from paipu.core.model.dispatch import Dispatch
from paipu.games.riichi.rules.reducer import apply, apply_in_place
from paipu.games.riichi.rules.state import HAND_OVER
from paipu.games.riichi.rules.turns import (
    act_in_place,
    action_of,
    decide,
    legal,
    to_act,
)


class RiichiDispatch(Dispatch):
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
        return act_in_place(state, seat, action, chance) if _is_sure(state, chance) else None


def _is_sure(state: Any, chance: Any) -> bool:
    """A deal can fail halfway, and the gaps of a forked record must be filled first."""
    return state.phase != HAND_OVER and not (state.has_gaps and chance.seeded)
