"""When to call, rob, double and show: by a hand's cost for `rule`, and by its odds for `search`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from paipu.games.doudizhu.bots.hand_cost import hand_cost
from paipu.games.doudizhu.bots.house.wild_hand import at_best_ranks
from paipu.games.doudizhu.rules.actions import PASS
from paipu.games.doudizhu.rules.house.actions import CALL, DOUBLES, HOUSE_ACTIONS, ROB, SHOW
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS


class Wager(NamedTuple):
    action: Any
    most_cost: int
    most_wild_cost: int  # once wild cards are known, which make every hand cheaper
    least_odds: int  # the percentage of rollouts won


# Of those on offer, the first that the hand is good enough for.
_AS_LANDLORD = (
    Wager(CALL, 38, 38, 38),
    Wager(ROB, 18, 18, 50),
    Wager(DOUBLES[1], 15, -11, 65),
    Wager(DOUBLES[0], 25, -3, 55),
    Wager(SHOW, -10, -30, 85),
)
_AS_PEASANT = (Wager(DOUBLES[1], -12, -12, 60), Wager(DOUBLES[0], -5, -5, 50))
_KINDS = frozenset(map(type, HOUSE_ACTIONS))


def is_offered(legal: Sequence[Any]) -> bool:
    return type(legal[-1]) in _KINDS


def by_cost(view: View, legal: Sequence[Any], hand: int) -> Any:
    """The wager to make, or the pass for none."""
    if view.wild is None:
        cost = hand_cost(hand)
        return next((each.action for each in _open(view, legal) if cost <= each.most_cost), PASS)
    cost = hand_cost(at_best_ranks(hand, RANKS.index(view.wild)))
    return next((each.action for each in _open(view, legal) if cost <= each.most_wild_cost), PASS)


def by_odds(view: View, legal: Sequence[Any], odds: int) -> Any:
    """The wager to make, or the pass for none."""
    return next((each.action for each in _open(view, legal) if odds >= each.least_odds), PASS)


def doublings_left(view: View, most: int) -> int:
    """How many more times, up to `most`, doubling would raise this seat's stake under the cap."""
    cap = view.rules.cap
    if cap is None or view.seat is None or view.landlord is None:
        return most
    # The landlord's stake grows for as long as either peasant's does.
    stake = min(view.stakes) if view.seat == view.landlord else view.stakes[view.seat]
    return sum(stake << times < cap for times in range(most))


def _open(view: View, legal: Sequence[Any]) -> list[Wager]:
    """The wagers on offer. At the cap, one would give the hand away for nothing."""
    wagers = _AS_LANDLORD if view.landlord in (None, view.seat) else _AS_PEASANT
    return [each for each in wagers if each.action in legal[-2:] and doublings_left(view, 1)]
