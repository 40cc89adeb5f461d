"""What a deck builder needs: the pool with its texts, the ready-made decks, and a file's deck."""

from pathlib import Path
from typing import Any

from paipu.games.duel.card_files.decks import read_deck
from paipu.games.duel.rules.cards import DECK_SIZE, MOST_COPIES
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.view import text_of


def choices(rules: Rules, file: Path | None = None) -> dict[str, Any]:
    effects = dict.fromkeys(card.effects for card in rules.cards if card.effects)
    ready = {hero: rules._deck_of(hero, None) for hero in HEROES}
    return {
        "cards": rules.cards,
        "texts": [text_of(rules, each) for each in effects],
        "ready_decks": {hero: [card.name for card in deck] for hero, deck in ready.items() if deck},
        "deck_size": DECK_SIZE,
        "most_copies": MOST_COPIES,
        "deck": None if file is None else read_deck(file, rules.pool),
    }
