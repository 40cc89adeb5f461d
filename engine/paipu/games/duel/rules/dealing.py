"""The opening: pool, heroes, decks, coin and first draws, in the order that chance decides them."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.games.duel.rules.cards import (
    COIN,
    DECK_SIZE,
    FIRST_CRYSTALS,
    MOST_COPIES,
    MOST_CRYSTALS,
    OPENING_HAND,
    Card,
)
from paipu.games.duel.rules.effects.heroes import BY_CHANCE
from paipu.games.duel.rules.events import (
    Began,
    CoinGiven,
    Drew,
    MulliganOffered,
    Shuffled,
    TurnBegan,
)
from paipu.games.duel.rules.options import Options, Rules, Setup

_RANDOM_CARDS = 100
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_NO_SETUP = Setup()
_NO_OPTIONS = Options()


def start(
    rules: Rules, setup: Setup | None, chance: Chance, options: tuple[Options | None, ...] = ()
) -> tuple[Event, ...]:
    setup = setup or _NO_SETUP
    pool = rules.cards or random_pool(chance)
    heroes, decks = [], []
    for seat in range(2):
        chosen = (options[seat] if options else None) or _NO_OPTIONS
        heroes.append(chosen.hero or BY_CHANCE[chance.below(len(BY_CHANCE))])
        listed = rules._deck_of(heroes[seat], chosen.deck)
        cards, order = _random_deck(pool, chance) if listed is None else _indexed(listed)
        decks.append(
            Shuffled(seat, cards, tuple(chance.shuffle(order) if setup.shuffle else order))
        )
    first = setup.first
    if first is None:
        first = chance.below(2) if chance.seeded else 0
    events: list[Event] = [Began((heroes[0], heroes[1]), first), *decks]
    for seat in (first, 1 - first):
        for depth in range(OPENING_HAND + (seat != first and rules.coin)):
            events.append(_drew(decks[seat], depth))
    if rules.mulligan:
        return (*events, MulliganOffered(first, setup.shuffle))
    return (*events, *first_turn(rules, first), _drew(decks[first], OPENING_HAND))


def first_turn(rules: Rules, first: int) -> list[Any]:
    """Up to its draw. The coin comes after any mulligan, so it cannot be swapped."""
    began = TurnBegan(first, FIRST_CRYSTALS)
    return [CoinGiven(1 - first, COIN), began] if rules.coin else [began]


def random_pool(chance: Chance) -> tuple[Card, ...]:
    cards: dict[str, Card] = {}
    while len(cards) < _RANDOM_CARDS:
        name = "".join([_LETTERS[chance.below(len(_LETTERS))] for _ in range(5)])
        cost = _between(1, MOST_CRYSTALS, chance)
        attack = _between(1, cost + 2, chance)
        cards[name] = Card(name, cost, attack, _between(attack + 1, 3 * cost + 1, chance) - attack)
    return tuple(cards.values())


def _random_deck(pool: tuple[Card, ...], chance: Chance) -> tuple[Any, list[int]]:
    unused = list(pool)
    cards: list[Card] = []
    order: list[int] = []
    while len(order) < DECK_SIZE:
        card = unused.pop(chance.below(len(unused)))
        room = DECK_SIZE - len(order)
        # A small pool must give more copies now, if the rest of it could not fill the deck.
        least = max(1, room - MOST_COPIES * len(unused))
        copies = min(_between(least, MOST_COPIES, chance), room)
        for _ in range(copies):
            order.append(len(cards))
        cards.append(card)
    return tuple(cards), order


def _indexed(deck: list[Card]) -> tuple[Any, list[int]]:
    indexes: dict[Card, int] = {}
    order = [indexes.setdefault(card, len(indexes)) for card in deck]
    return tuple(indexes), order


def _between(least: int, most: int, chance: Chance) -> int:
    return least + chance.below(most - least + 1)


def _drew(deck: Shuffled, depth: int) -> Event:
    return Drew(deck.seat, deck.cards[deck.order[depth]])
