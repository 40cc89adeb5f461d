"""Shuffling and dealing, by chance or as a setup arranges."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu._ext.doudizhu.hands import mask_of, sorted_cards
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.events import Dealt, LandlordChosen, Stacked
from paipu.games.doudizhu.rules.options import Arrangement, Rules, Setup
from paipu.games.doudizhu.rules.setup import arrange, claimed_piles
from paipu.pieces.cards.card import DECK

_NUMBERS = tuple(range(len(DECK)))


def start(
    rules: Rules, setup: Setup | None, chance: Chance, options: tuple[object, ...] = ()
) -> tuple[Event, ...]:
    dealt = deal(rules, setup, chance)
    if rules.landlord == "random":
        return dealt, LandlordChosen(dealt.first, 1, dealt.kitty)
    if setup is not None and setup.redeals:
        for redeal in setup.redeals:
            claimed_piles(redeal)  # a fault in one is reported now, not in mid-game
        return dealt, Stacked(setup.redeals)
    return (dealt,)


def deal(rules: Rules, arranged: Arrangement | None, chance: Chance) -> Dealt:
    if arranged is not None:
        return arrange(arranged, chance)
    deck = chance.shuffle(_NUMBERS)
    if rules.deal == "blocks":
        hands = _sorted(deck[0:17]), _sorted(deck[17:34]), _sorted(deck[34:51])
    else:
        hands = _sorted(deck[0:51:3]), _sorted(deck[1:51:3]), _sorted(deck[2:51:3])
    return Dealt(hands, _sorted(deck[51:]), chance.below(3))


def _sorted(cards: list[int]) -> tuple[Any, ...]:
    return sorted_cards(mask_of(cards), DECK)
