"""Asks each house rule at its moment, and the plain game at every other."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules import dealing, turns
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.events import LandlordChosen
from paipu.games.doudizhu.rules.house import doubling, refusals, robbing, showing, wild
from paipu.games.doudizhu.rules.house.actions import CALL, ROB, SHOW, Show
from paipu.games.doudizhu.rules.house.events import (
    Called,
    DoublingAnswered,
    HandShown,
    PlayedWild,
    Robbed,
    WildStacked,
)
from paipu.games.doudizhu.rules.house.readings import play_of
from paipu.games.doudizhu.rules.options import Rules, Setup
from paipu.games.doudizhu.rules.setup import wild_rank
from paipu.games.doudizhu.rules.state import NO_RANK, NOBODY, State
from paipu.pieces.cards.card import RANKS


def start(
    rules: Rules, setup: Setup | None, chance: Chance, options: tuple[object, ...] = ()
) -> tuple[Event, ...]:
    events = dealing.start(rules, setup, chance)
    stacked = NO_RANK if setup is None else wild_rank(rules, setup)
    if rules.wild and type(events[-1]) is LandlordChosen:
        return (*events, wild.chosen(stacked, chance))
    if stacked != NO_RANK:
        rank: Any = RANKS[stacked]
        return (*events, WildStacked(rank))
    return events


def to_act(state: State) -> tuple[int, ...]:
    return state.to_double or turns.to_act(state)


def legal(state: State, seat: int) -> tuple[Any, ...]:
    if state.to_double:
        return doubling.legal(state, seat)
    if seat != state.turn or seat == NOBODY:
        return turns.legal(state, seat)
    if robbing.is_open(state):
        return robbing.legal(state)
    actions = turns.legal(state, seat) if state.wild == NO_RANK else wild.legal(state, seat)
    return (*actions, SHOW) if showing.is_open(state) else actions


def random_action(state: State, seat: int, rng: BotRandom) -> Any:
    """The one of `legal` that `rng` chooses, where it can without making the others."""
    if state.wild != NO_RANK and not state.to_double:
        return wild.random_action(state, seat, SHOW if showing.is_open(state) else None, rng)
    if state.landlord_plays:
        return turns.random_action(state, seat, rng)
    actions = legal(state, seat)
    return actions[rng.below(len(actions))]


def default_action(state: State, seat: int) -> Any:
    """A pass; or with the lead the lowest card, but not a wild one if there is another."""
    actions = legal(state, seat)
    is_wild = state.wild != NO_RANK and str(actions[0]) == RANKS[state.wild]
    return actions[1] if is_wild and len(actions) > 1 and len(str(actions[1])) == 1 else actions[0]


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    if state.to_double:
        return doubling.decide(state, seat, action)
    if seat != state.turn or seat == NOBODY:
        return turns.decide(state, seat, action, chance)
    if state.landlord == NOBODY:
        return _choose_landlord(state, seat, action, chance)
    if type(action) is Play and state.wild != NO_RANK:
        return wild.decide(state, seat, action)
    if type(action) is Show and state.rules.showing:
        if not showing.is_open(state):
            raise refusals.too_late_to_show(seat)
        return showing.decide(state)
    return turns.decide(state, seat, action, chance)


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    if (named := turns.action_of(events)) is not None:
        return named
    event = events[0]
    kind = type(event)
    if kind is PlayedWild:
        return event.seat, replace(play_of(event), cards=event.cards)
    if kind is DoublingAnswered:
        return event.seat, doubling.action_of(event)
    if kind is Called or kind is Robbed:
        return event.seat, CALL if kind is Called else ROB
    return (event.seat, SHOW) if kind is HandShown else None


def _choose_landlord(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    if robbing.is_open(state):
        events = robbing.decide(state, seat, action, chance)
    else:
        events = turns.decide(state, seat, action, chance)
    if state.rules.wild and type(events[-1]) is LandlordChosen:
        return (*events, wild.chosen(state.stacked_wild, chance))
    return events
