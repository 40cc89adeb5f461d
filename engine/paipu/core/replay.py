"""Folds a log's events into the state at one of its actions, trusting them."""

from typing import Any

from paipu.core.model.events import CORE_TYPES
from paipu.core.model.game import Game


def state_after(
    game: Game, rules: Any, events: tuple[Any, ...], named: tuple[Any, ...], actions: int
) -> Any:
    """`named` has the seat and action that each event names, or `None`."""
    state, dispatch = game.initial(rules), game._paipu_dispatch
    for place in range(len(events)):
        if named[place] is not None:
            if not actions:
                break
            actions -= 1
        elif type(events[place]) in CORE_TYPES:
            continue
        state = dispatch.apply_in_place(state, events[place])
    return state
