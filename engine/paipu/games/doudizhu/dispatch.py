"""Lets the engine call the compiled rules in C. There is no rule here."""

from typing import Any

from paipu.core.model.dispatch import Dispatch
from paipu.games.doudizhu.rules.house.reducer import apply, apply_in_place
from paipu.games.doudizhu.rules.house.turns import action_of, decide, legal, random_action, to_act


class DouDizhuDispatch(Dispatch):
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

    def random_action(self, state: Any, seat: int, rng: Any) -> Any:
        return random_action(state, seat, rng)
