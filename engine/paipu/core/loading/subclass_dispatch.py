"""Calls a subclass of a compiled game through Python only for the methods that it overrides."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.loading.result_checks import checked_result, is_trusted
from paipu.core.model.dispatch import Dispatch
from paipu.core.model.events import Event


class SubclassDispatch(Dispatch):
    """No state is changed in place, since the subclass may have kept it."""

    def __init__(
        self, game: Any, parent: Dispatch, overridden: frozenset[str], unchecked: Any
    ) -> None:
        """`unchecked` is the class of a `decide` whose parent's events may go without a check."""
        self._game, self._unchecked = game, unchecked
        own = Dispatch(game)
        self._to_act = own if "to_act" in overridden else parent
        self._legal = own if "legal" in overridden else parent
        self._decide = own if "decide" in overridden else parent
        self._apply = own if "apply" in overridden else parent
        self._action_of = own if "action_of" in overridden else parent

    def to_act(self, state: Any) -> tuple[int, ...]:
        return self._to_act.to_act(state)

    def legal(self, state: Any, seat: int) -> tuple[Any, ...]:
        return self._legal.legal(state, seat)

    def decide(self, state: Any, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
        if self._unchecked is None:
            return self._decide.decide(state, seat, action, chance)
        decide = self._unchecked.decide
        events: tuple[Event, ...] = decide(self._game, state, seat, action, chance)
        return events if is_trusted(events) else checked_result(self._game, "decide", events)

    def apply(self, state: Any, event: Any) -> Any:
        return self._apply.apply(state, event)

    def action_of(self, events: Sequence[Any]) -> Any:
        return self._action_of.action_of(events)

    def random_action(self, state: Any, seat: int, rng: BotRandom) -> Any:
        return self._legal.random_action(state, seat, rng)
