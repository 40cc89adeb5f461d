"""Gives each event to the house rule that it belongs to, or else to the plain game."""

from typing import Any

from paipu.games.doudizhu.rules import reducer
from paipu.games.doudizhu.rules.events import Dealt, LandlordChosen, Passed, Played
from paipu.games.doudizhu.rules.house import doubling, robbing, showing, wild
from paipu.games.doudizhu.rules.house.events import (
    Called,
    DoublingAnswered,
    DoublingRevealed,
    HandShown,
    PlayedWild,
    Robbed,
    WildChosen,
    WildStacked,
)
from paipu.games.doudizhu.rules.state import NO_RANK, NOBODY, State
from paipu.pieces.cards.card import RANKS


def apply(state: State, event: Any) -> State:
    return apply_in_place(state.clone(), event)


def apply_in_place(state: State, event: Any) -> State:
    if not state.has_house_rules:
        return reducer.apply_in_place(state, event)
    kind = type(event)
    if kind is Passed:
        if not robbing.is_open(state):
            return reducer.apply_in_place(state, event)
        robbing.apply(state, event.seat, "no call" if state.caller == NOBODY else "no rob")
    elif (kind is Played or kind is PlayedWild) and state.wild != NO_RANK:
        wild.apply(state, event)
    elif kind is Called or kind is Robbed:
        robbing.apply(state, event.seat, "call" if kind is Called else "rob")
    elif kind is DoublingAnswered:
        doubling.apply_answer(state, event.seat, event.factor)
    elif kind is DoublingRevealed:
        doubling.apply_reveal(state, event)
    elif kind is HandShown:
        showing.apply(state)
    elif kind is WildChosen:
        state.wild = RANKS.index(event.rank)
    elif kind is WildStacked:
        state.stacked_wild = RANKS.index(event.rank)
    elif kind is LandlordChosen:
        doubling.begin(reducer.apply_in_place(state, event))
    elif kind is Dealt:
        stacked, state = state.stacked_wild, reducer.apply_in_place(state, event)
        state.stacked_wild = stacked
    else:
        return reducer.apply_in_place(state, event)
    return state
