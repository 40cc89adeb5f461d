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

    def act_in_place(self, state: Any, seat: int, action: Any, chance: Chance) -> Any:
        """`decide` and `apply_in_place` at once, where that is quicker; otherwise `None`.

        If it raises, it has changed nothing. It yields at most a hundred events, unless the game
        keeps itself far below the limit of events.
        """
        return None

    def copy_to_act_on(self, state: Any) -> Any:
        """A copy for `act_in_place`, if that is quicker than `decide` and `apply`; else `None`."""
        return None

    def random_action(self, state: Any, seat: int, rng: BotRandom) -> Any:
        """What the `random` bot would choose, which may be found without listing every action."""
        legal = self.legal(state, seat)
        return legal[rng.below(len(legal))]

    def named_by(self, event: Any) -> Any:
        """`action_of` for any one event of a log, the core's included."""
        return None if type(event) in CORE_TYPES else self.action_of((event,))
