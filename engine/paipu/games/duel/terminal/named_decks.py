"""The words that `--deck` takes in place of a file. A file of that name comes first."""

import os
from pathlib import Path

from paipu._errors import PaipuError
from paipu.games.duel.rules.cards import Card, folded
from paipu.games.duel.rules.effects.heroes import checked_hero
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.pools.ready_decks import READY_DECKS


def means_random(word: str) -> bool:
    return folded(word) in ("random", "随机", "隨機") and not _is_file(word)


def hero_meant(word: str) -> str | None:
    try:
        hero = checked_hero(word)
    except PaipuError:
        return None
    return None if _is_file(word) else hero


def ready_deck(hero: str, rules: Rules) -> list[Card]:
    """Any pool will do that has cards of those names."""
    if hero not in READY_DECKS:
        raise PaipuError(f"the {hero} has no ready-made deck; give --deck FILE")
    if not rules.cards or any(folded(name) not in rules._by_name for name in READY_DECKS[hero]):
        problem = f"the {hero}'s ready-made deck has cards that this pool lacks"
        raise PaipuError(f"{problem}; use --rule pool=classic, or give --deck FILE")
    return rules._deck(READY_DECKS[hero])


def _is_file(word: str) -> bool:
    return os.access(word, os.F_OK) and not Path(word).is_dir()
