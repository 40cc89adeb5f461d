"""Guesses at the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import Opened, Sat
from paipu.core.model.settings import read_settings
from paipu.games.duel.rules.cards import MOST_COPIES, Card
from paipu.games.duel.rules.dealing import random_pool
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.options import Options, Rules
from paipu.games.duel.rules.state import NOBODY, Minion, State, new_minion
from paipu.games.duel.rules.view import MinionView, View


class Sampler:
    """Guesses the rest of each deck, by the method that makes random decks.

    The events give the pool, and the seat's own deck if it chose one.
    """

    def __init__(self, view: View, events: Sequence[Any]) -> None:
        if view.seat is None or view.turn is None:
            raise PaipuError("hidden cards are guessed from a seat's view of a game in play")
        rules, chosen = Rules(), None
        for event in events:
            if type(event) is Opened:
                rules = read_settings(Rules, event.rules, "rules")
            elif type(event) is Sat and event.seat == view.seat and event.options is not None:
                chosen = read_settings(Options, event.options, "options").deck
        self.view, self.seen = view, [_seen(view, seat) for seat in range(2)]
        # The pool that chance made is secret, so another that is made the same way stands in.
        pool = rules.cards or random_pool(Chance(b"a stand-in"))
        self.unseen = [[card for card in pool if card not in seen] for seen in self.seen]
        self.own = None
        if isinstance(chosen, tuple):
            self.own = list((Counter(rules._deck(chosen)) - self.seen[view.seat]).elements())

    def __call__(self, chance: Chance | BotRandom) -> State:
        return _filled(self.view, [self._hidden(seat, chance) for seat in range(2)])

    def _hidden(self, seat: int, chance: Chance | BotRandom) -> list[Card]:
        if self.own is not None and seat == self.view.seat:
            return chance.shuffle(self.own)
        count = self.view.deck_sizes[seat] + self.view.hand_sizes[seat] * (seat != self.view.seat)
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


def visible_state(view: View) -> State:
    """A state without the hidden cards, which is enough to play until the turn ends."""
    state = State(Rules())
    state.first = NOBODY if view.first is None else view.first
    state.turn = NOBODY if view.turn is None else view.turn
    state.turns = view.turns
    for seat, hero in enumerate(view.heroes):
        side = state.side(seat)
        side.hero = hero.name
        side.health = hero.health
        side.crystals = hero.crystals
        side.power_used = hero.power_used
        side.set_hand(view.hand if seat == view.seat else ())
        side.board = tuple([_minion(seen, seat, view.turns) for seen in view.boards[seat]])
    state.minions = max([seen.id for board in view.boards for seen in board], default=0)
    return state


def _minion(seen: MinionView, seat: int, turns: int) -> Minion:
    minion = new_minion(seen.card, seat, seen.id, turns + seen.new)
    minion.attack = seen.attack
    minion.health, minion.full_health = seen.health, seen.health + seen.damage
    minion.keywords, minion.effects = seen.keywords, seen.effects
    minion.spent_until = turns + seen.attacked
    minion.charge = "charge" in seen.keywords
    minion.frozen_until = turns + seen.frozen
    minion.taunt = seen.taunt
    minion.shield = seen.shield
    return minion


def _filled(view: View, hidden: list[list[Card]]) -> State:
    state = visible_state(view)
    for seat in range(2):
        side, hero = state.side(seat), view.heroes[seat]
        held = 0 if seat == view.seat else view.hand_sizes[seat]
        side.set_hand(side.hand + tuple(hidden[seat][:held]))
        side.deck = tuple(hidden[seat][held:])
        side.graveyard = view.graveyards[seat]
        side.full_crystals, side.fatigue = hero.full_crystals, hero.fatigue
    return state


def _seen(view: View, seat: int) -> Counter[Card]:
    conjured = [hero.conjures for hero in HEROES.values()]
    cards = [*view.graveyards[seat], *[minion.card for minion in view.boards[seat]]]
    if seat == view.seat:
        cards += view.hand
    return Counter([card for card in cards if card not in conjured])
