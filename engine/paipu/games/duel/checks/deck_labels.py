"""A short name for a deck, which is the same wherever that list of cards is played."""

from collections.abc import Iterable
from hashlib import sha256

from paipu._words import say
from paipu.games.duel.rules.descriptions import hero_name
from paipu.games.duel.rules.pools.ready_decks import READY_DECKS

_READY = {tuple(sorted(names)): hero for hero, names in READY_DECKS.items()}


def deck_label(names: Iterable[str] | None, lang: str = "en") -> str:
    """`names` are as the pool spells them, in any order; `None` is a deck made by chance."""
    if names is None:
        return say(lang, "random deck", "随机卡组")
    listed = tuple(sorted(names))
    if hero := _READY.get(listed):
        return say(lang, f"{hero}'s deck", f"{hero_name(hero, lang)}的现成卡组")
    return "deck " + sha256("\n".join(listed).encode()).hexdigest()[:6]
