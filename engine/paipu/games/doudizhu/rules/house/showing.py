"""Showing (明牌): before the first lead, the landlord may lay their hand face up."""

from paipu._ext.doudizhu.hands import sorted_cards
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.house.events import HandShown
from paipu.games.doudizhu.rules.state import NOBODY, State
from paipu.pieces.cards.card import DECK, Card


def is_open(state: State) -> bool:
    is_first_lead = state.landlord != NOBODY and not state.landlord_plays
    return is_first_lead and not state.is_shown and state.rules.showing


def decide(state: State) -> tuple[Event, ...]:
    """It takes no turn: the landlord is still to lead."""
    return (HandShown(state.landlord, sorted_cards(state.hand(state.landlord), DECK)),)


def apply(state: State) -> None:
    state.is_shown = True


def shown_cards(state: State) -> tuple[Card, ...] | None:
    return sorted_cards(state.hand(state.landlord), DECK) if state.is_shown else None


def factors(state: State) -> tuple[tuple[str, int], ...]:
    return (("shown", 2),) if state.is_shown else ()
