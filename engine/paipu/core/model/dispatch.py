"""How the engine makes the calls that every move needs: in C, where the game is compiled."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import CORE_TYPES, Event


class Dispatch:
    """Calls a game's methods. A compiled game has a subclass that calls its functions directly."""

    def __init__(self, game: Any = None) -> None:
        self._game = game

    def to_act(self, state: Any) -> tuple[int, ...]:
        return tuple(self._game.to_act(state))

    def legal(self, state: Any, seat: int) -> tuple[Any, ...]:
        return tuple(self._game.legal(state, seat))

    def decide(self, state: Any, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
        return tuple(self._game.decide(state, seat, action, chance))

    def apply(self, state: Any, event: Any) -> Any:
        return self._game.apply(state, event)

    def action_of(self, events: Sequence[Any]) -> Any:
        return self._game.action_of(events)

    def apply_in_place(self, state: Any, event: Any) -> Any:
        """`apply` to a state that nobody else has seen, which may therefore be reused."""
        return self.apply(state, event)

    def random_action(self, state: Any, seat: int, rng: BotRandom) -> Any:
        """What the `random` bot would choose, which may be found without listing every action."""
        legal = self.legal(state, seat)
        return legal[rng.below(len(legal))]

    def named_by(self, event: Any) -> Any:
        """`action_of` for any one event of a log, the core's included."""
        return None if type(event) in CORE_TYPES else self.action_of((event,))


class SubclassDispatch(Dispatch):
    """For a subclass of a compiled game: what it does not override is still called directly.

    No state is reused, since the subclass may have kept one.
    """

    def __init__(self, game: Any, parent: Dispatch, overridden: frozenset[str]) -> None:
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
        return self._decide.decide(state, seat, action, chance)

    def apply(self, state: Any, event: Any) -> Any:
        return self._apply.apply(state, event)

    def action_of(self, events: Sequence[Any]) -> Any:
        return self._action_of.action_of(events)

    def random_action(self, state: Any, seat: int, rng: BotRandom) -> Any:
        return self._legal.random_action(state, seat, rng)
