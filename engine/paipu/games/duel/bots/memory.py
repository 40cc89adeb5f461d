"""What a bot knows beyond its view: the rules, and how long its turn has run."""

from functools import lru_cache
from typing import Any

from paipu.core.model.events import Opened
from paipu.core.model.settings import checked_settings, read_document
from paipu.games.duel.rules.cards import Card, folded
from paipu.games.duel.rules.events import Attacked, TurnBegan
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.view import View

# Minions that come back with charge could attack for ever. Ordinary turns stay well below this.
MOST_MOVES = 40


class GuessedRules:
    """Stands in for `Rules` where no event has told them. It has what the view shows."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.cards = Rules().cards
        self.coin = view.phase == "mulligan" and view.hand_sizes[0] != view.hand_sizes[1]
        self._has_effects = self.coin or bool(view.texts)
        self._texts = {text.effects: text for text in view.texts}

    def _card(self, name: str) -> Card:
        """A card that is not in sight is taken for a small minion."""
        view = self.view
        minions = [minion.card for board in view.boards for minion in board]
        for card in (*view.hand, *minions, *view.graveyards[0], *view.graveyards[1]):
            if folded(name) in (folded(card.name), folded(card.zh)):
                return card
        return Card(name, 2, 2, 2)

    def _deck_of(self, hero: str, chosen: object) -> None:
        return None


class Memory:
    """A bot may be shown no events, or be made anew for each move, so it counts in both ways."""

    def __init__(self) -> None:
        self._rules: Rules | None = None
        self._attacks_seen = self._moves_asked = self._turns = 0

    def observe(self, event: Any) -> None:
        kind = type(event)
        if kind is Attacked:
            self._attacks_seen += 1
        elif kind is TurnBegan:
            self._attacks_seen = 0
        elif kind is Opened:
            self._rules = rules_in(event.rules)

    def rules(self, view: View) -> Any:
        return GuessedRules(view) if self._rules is None else self._rules

    def has_moved_enough(self, view: View) -> bool:
        """Counts one more move in this turn."""
        if view.turns != self._turns:
            self._turns, self._moves_asked = view.turns, 0
        self._moves_asked += 1
        return view.phase == "playing" and max(self._moves_asked, self._attacks_seen) > MOST_MOVES


@lru_cache(maxsize=16)
def rules_in(text: str) -> Rules:
    """Without any options that a subclass of the game has added."""
    given = read_document(text, "rules")
    known = {name: given[name] for name in Rules.__struct_fields__ if name in given}
    return checked_settings(Rules, known, "rules")
