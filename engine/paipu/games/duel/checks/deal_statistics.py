"""Deals and roles, as statistics see them."""

from collections.abc import Sequence
from functools import cache

from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.core.model.hooks.deal_statistics import Deal, Law, Layout, Measure, Points
from paipu.games.duel.rules.cards import DECK_SIZE, OPENING_HAND
from paipu.games.duel.rules.events import Began, Shuffled
from paipu.games.duel.rules.options import Rules

_CHEAP = 3  # crystals: what can be played in the first two turns
_LAYOUT = Layout(
    "cards by depth in the deck",
    tuple((f"card {number + 1} of the list", 1) for number in range(DECK_SIZE)),
    tuple((f"depth {depth + 1}", 1) for depth in range(DECK_SIZE)),
)


def deals(rules: Rules, events: Sequence[Event]) -> list[Deal]:
    began = _beginning(events)
    decks = [event for event in events if type(event) is Shuffled]
    if began is None or [deck.seat for deck in decks] != [0, 1]:
        return []
    cheap = [[deck.cards[index].cost <= _CHEAP for index in deck.order] for deck in decks]
    values = [sum(deck[:OPENING_HAND]) for deck in cheap]
    strength = Measure("cheap opening cards", values, [_law(sum(deck)) for deck in cheap])
    return [Deal(_LAYOUT, tuple(map(_permutation, decks)), (strength,), began.first)]


def roles(events: Sequence[Event]) -> tuple[str, ...]:
    began = _beginning(events)
    if began is None:
        return ()
    return ("second", "first") if began.first else ("first", "second")


def _beginning(events: Sequence[Event]) -> Began | None:
    return next((event for event in events if type(event) is Began), None)


@cache
def _law(cheap: int) -> Law:
    return Points("", [tuple(range(cheap + 1)), (0,) * (DECK_SIZE - cheap + 1)], OPENING_HAND).law


def _permutation(deck: Shuffled) -> bytes:
    """Numbers each card by its place in the deck's list. Copies are ordered at random."""
    depths = Chance(bytes(deck.order)).shuffle(range(DECK_SIZE))
    depths.sort(key=deck.order.__getitem__)
    return bytes(sorted(range(DECK_SIZE), key=depths.__getitem__))
