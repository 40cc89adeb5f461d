"""Which cards to give up, by their cost."""

from typing import Any

from paipu.games.duel.rules.actions import KEEP, Discard, Swap
from paipu.games.duel.rules.cards import FIRST_CRYSTALS
from paipu.games.duel.rules.view import View


def mulligan(view: View) -> Any:
    """Swaps what it could not play in its first two turns."""
    dear = [slot for slot, card in enumerate(view.hand, 1) if card.cost > FIRST_CRYSTALS + 1]
    return Swap(tuple(dear)) if dear else KEEP


def discard(view: View) -> Discard:
    """The card whose cost is furthest from what there is to spend."""
    assert view.seat is not None
    crystals = view.heroes[view.seat].crystals
    gaps = [abs(card.cost - crystals) for card in view.hand]
    return Discard(gaps.index(max(gaps)) + 1)
