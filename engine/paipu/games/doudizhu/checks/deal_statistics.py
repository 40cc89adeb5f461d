"""Deals and roles, as statistics see them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from paipu.core.model.events import Event
from paipu.core.model.hooks.deal_statistics import Deal, Layout, Measure, Points, law_of
from paipu.games.doudizhu.rules.events import Dealt, LandlordChosen
from paipu.games.doudizhu.rules.house.events import WildChosen
from paipu.games.doudizhu.rules.options import HAND_SIZE, KITTY_SIZE, Rules
from paipu.pieces.cards.card import DECK, RANKS, SMALL_JOKER

_LAYOUT = Layout(
    "cards by hand",
    tuple((str(card), 1) for card in DECK),
    (*((f"seat {seat}'s hand", HAND_SIZE) for seat in range(3)), ("the kitty", KITTY_SIZE)),
)
_SIZES = [size for _, size in _LAYOUT.places]
_WILD_RANKS = RANKS[:SMALL_JOKER]
_GROUP_OF = bytes(card // 4 for card in range(256))  # a rank, or the two jokers

# By the number held of: each rank from 3 to K, aces, twos, jokers.
_NOTHING, _BOMB = (0, 0, 0, 0, 0), (0, 0, 0, 0, 1)
_STRENGTH = [*[(0, 0, 0, 0, 6)] * 11, (0, 1, 2, 3, 10), (0, 2, 4, 6, 14), (0, 4, 9)]
_MEASURES = (
    Points("hand strength", _STRENGTH, HAND_SIZE),
    Points("bombs", [*[_BOMB] * 13, (0, 0, 1)], HAND_SIZE, summed=True),
    Points("jokers", [*[_NOTHING] * 13, (0, 1, 2)], HAND_SIZE),
    Points("twos", [*[_NOTHING] * 12, (0, 1, 2, 3, 4), (0, 0, 0)], HAND_SIZE),
)


def deals(rules: Rules, events: Sequence[Event]) -> list[Deal]:
    found = []
    for event in events:
        if type(event) is Dealt:
            piles = [bytes(pile) for pile in (*event.hands, event.kitty)]
            cards = b"".join(piles)
            if list(map(len, piles)) != _SIZES or len(set(cards)) != len(DECK):
                continue
            hands = [list(map(pile.translate(_GROUP_OF).count, range(14))) for pile in piles[:3]]
            measures = tuple([points.measure(hands) for points in _MEASURES])
            found.append(Deal(_LAYOUT, (cards,), measures, event.first))
    if rules.wild and found and (wild := _wild_cards(events)):
        found[-1] = replace(found[-1], measures=(*found[-1].measures, wild))
    return found


def _wild_cards(events: Sequence[Event]) -> Measure | None:
    """How many each seat got. The rank is picked last, so could have been any of a hand's 13."""
    latest: dict[type, Any] = {type(event): event for event in events}
    if WildChosen not in latest or LandlordChosen not in latest:
        return None
    hands, chosen = list(latest[Dealt].hands), latest[LandlordChosen]
    if list(map(len, hands)) != _SIZES[:3]:
        return None
    hands[chosen.seat] += chosen.kitty
    held = [[[card.rank for card in hand].count(rank) for rank in _WILD_RANKS] for hand in hands]
    place = _WILD_RANKS.index(latest[WildChosen].rank)
    laws = [law_of(Counter(copies)) for copies in held]
    return Measure("wild cards", [copies[place] for copies in held], laws)


def roles(events: Sequence[Event]) -> tuple[str, ...]:
    for event in events:
        if type(event) is LandlordChosen:
            return tuple(["landlord" if seat == event.seat else "peasant" for seat in range(3)])
    return ()
