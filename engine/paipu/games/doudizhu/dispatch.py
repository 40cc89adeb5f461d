"""Lets the engine call the compiled rules in C. There is no rule here.

A game without house rules goes straight to the plain ones, where `house` would only send it.
"""

from typing import Any

from paipu._ext.doudizhu.hands import counts_of
from paipu._ext.doudizhu.plays import classify
from paipu.core.model.dispatch import Dispatch
from paipu.games.doudizhu.event_cache import played
from paipu.games.doudizhu.rules import reducer, turns
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.house import reducer as house_reducer
from paipu.games.doudizhu.rules.house import turns as house_turns
from paipu.games.doudizhu.rules.state import NOBODY, State


class DouDizhuDispatch(Dispatch):
    def to_act(self, state: Any) -> Any:
        return turns.to_act(state) if _is_plain(state) else house_turns.to_act(state)

    def legal(self, state: Any, seat: int) -> Any:
        return turns.legal(state, seat) if _is_plain(state) else house_turns.legal(state, seat)

    def decide(self, state: Any, seat: int, action: Any, chance: Any) -> Any:
        if _is_plain(state):
            return turns.decide(state, seat, action, chance)
        return house_turns.decide(state, seat, action, chance)

    def apply(self, state: Any, event: Any) -> Any:
        return house_reducer.apply(state, event)

    def action_of(self, events: Any) -> Any:
        return house_turns.action_of(events)

    def apply_in_place(self, state: Any, event: Any) -> Any:
        if _is_plain(state):
            return reducer.apply_in_place(state, event)
        return house_reducer.apply_in_place(state, event)

    def act_in_place(self, state: Any, seat: int, action: Any, chance: Any) -> Any:
        return _play_or_pass(state, seat, action, chance)

    def random_action(self, state: Any, seat: int, rng: Any) -> Any:
        if _is_plain(state):
            return turns.random_action(state, seat, rng)
        return house_turns.random_action(state, seat, rng)


def _is_plain(state: State) -> bool:
    return not state.has_house_rules


def _play_or_pass(state: State, seat: int, action: Any, chance: Any) -> Any:
    """Hands a play's cards from the rules to the reducer, which would read them off the event."""
    if not _is_plain(state) or state.landlord == NOBODY:
        return None
    if type(action) is Play:
        cards = turns.cards_played(state, seat, action)
        events: Any = played(seat, cards)
        reducer.apply_play(state, events[0], cards, classify(counts_of(cards)))
    else:
        events = turns.decide(state, seat, action, chance)
        reducer.apply_pass(state, events[0])
    return events
