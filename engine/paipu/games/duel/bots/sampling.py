"""Guesses at the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import CORE_TYPES, Opened, Sat
from paipu.core.model.settings import read_settings
from paipu.games.duel.bots.memory import GuessedRules, rules_in
from paipu.games.duel.bots.visible import visible_state
from paipu.games.duel.rules.cards import COIN, MOST_COPIES, Card
from paipu.games.duel.rules.dealing import random_pool
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.events import CoinGiven, Conjured, MulliganOffered
from paipu.games.duel.rules.options import Options
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View


class Sampler:
    """Guesses the rest of each deck, by the method that makes random decks.

    The events give the pool, the seat's own deck if it chose one, and the cards that came from no
    deck. A hero is taken to have its ready-made deck, until it shows a card that is not in that.
    """

    def __init__(self, view: View, events: Sequence[Any]) -> None:
        if view.seat is None or view.phase in ("waiting", "over"):
            raise PaipuError("hidden cards are guessed from a seat's view of a game in play")
        rules: Any = GuessedRules(view)
        chosen = [None, None]
        for event in events:
            if type(event) is Opened:
                rules = rules_in(event.rules)
            elif type(event) is Sat and event.seat == view.seat and event.options is not None:
                chosen[view.seat] = read_settings(Options, event.options, "options").deck
        self.view, self.known = view, _known_state(view, rules, events)
        # The pool that chance made is secret, so another that is made the same way stands in.
        pool = rules.cards or random_pool(Chance(b"a stand-in"))
        self.coins: list[tuple[Card, ...]] = []  # that each seat holds out of sight
        self.seen: list[Counter[Card]] = []
        self.unseen: list[list[Card]] = []
        self.listed: list[list[Card] | None] = []
        for seat in range(2):
            shown, conjured = _shown(view, seat), Counter(self.known.side(seat).conjured)
            self.coins.append((COIN,) * (conjured[COIN] > shown[COIN]))
            seen = _from_deck(shown - conjured)
            self.seen.append(seen)
            self.unseen.append([card for card in pool if card not in seen])
            deck = Counter(rules._deck_of(view.heroes[seat].name, chosen[seat]) or ())
            self.listed.append(list((deck - seen).elements()) if deck and seen <= deck else None)

    def __call__(self, chance: Chance | BotRandom) -> State:
        hidden = [self._hidden(seat, chance) for seat in range(2)]
        return _filled(self.known, self.view, hidden, self.coins)

    def _hidden(self, seat: int, chance: Chance | BotRandom) -> list[Card]:
        count = self.view.deck_sizes[seat] + self.view.hand_sizes[seat] * (seat != self.view.seat)
        count -= len(self.coins[seat])
        listed = self.listed[seat]
        if listed is not None and len(listed) == count:
            return chance.shuffle(listed)
        cards: list[Card] = []
        spare: list[Card] = []
        for card, shown in self.seen[seat].items():
            room = max(MOST_COPIES - shown, 0)
            more = chance.below(room + 1)
            cards += [card] * more
            spare += [card] * (room - more)
        for card in chance.shuffle(self.unseen[seat]):
            if len(cards) >= count:
                break
            more = 1 + chance.below(MOST_COPIES)
            cards += [card] * more
            spare += [card] * (MOST_COPIES - more)
        if len(cards) < count:  # a small pool must give more copies
            cards += chance.shuffle(spare)[: count - len(cards)]
        return chance.shuffle(cards)[:count]


def _known_state(view: View, rules: Any, events: Sequence[Any]) -> State:
    state = visible_state(view, rules)
    for event in events:
        state.events += type(event) not in CORE_TYPES
        if type(event) is Conjured or type(event) is CoinGiven:
            side = state.side(event.seat)
            side.conjured += (event.card,)
        elif type(event) is MulliganOffered:
            state.shuffles = event.shuffle
    if view.phase == "mulligan" and view.seat is not None:
        state.to_mulligan = (0, 1) if view.swapping is None else (1 - view.seat,)
        state.side(view.seat).swapping = view.swapping
    return state


def _filled(known: State, view: View, hidden: list[list[Card]], coins: list[Any]) -> State:
    state = known.whole_copy()
    for seat in range(2):
        side, held = state.side(seat), 0
        if seat != view.seat:
            held = view.hand_sizes[seat] - len(coins[seat])
            side.set_hand(tuple(hidden[seat][:held]) + coins[seat])
        side.deck = tuple(hidden[seat][held:])
    return state


def _shown(view: View, seat: int) -> Counter[Card]:
    cards = [*view.graveyards[seat], *[minion.card for minion in view.boards[seat]]]
    return Counter([*cards, *view.hand] if seat == view.seat else cards)


def _from_deck(cards: Counter[Card]) -> Counter[Card]:
    """Even with no events to say so, these are known to be in no deck."""
    outside = [COIN, *[hero.conjures for hero in HEROES.values()]]
    return Counter({card: count for card, count in cards.items() if card not in outside})
