"""The duel: two heroes fight with minions."""

from paipu.games.duel.actions import Attack, Discard, End, Power, Summon
from paipu.games.duel.cards import Card
from paipu.games.duel.events import (
    Attacked,
    Began,
    Conjured,
    Damaged,
    Died,
    Discarded,
    Drew,
    Fatigued,
    Frozen,
    Healed,
    PowerUsed,
    ShieldBroke,
    Shuffled,
    Summoned,
    TurnBegan,
    TurnEnded,
)
from paipu.games.duel.files import read_cards, read_deck
from paipu.games.duel.starter import STARTER
from paipu.games.duel.view import View

__all__ = [
    "STARTER",
    "Attack",
    "Attacked",
    "Began",
    "Card",
    "Conjured",
    "Damaged",
    "Died",
    "Discard",
    "Discarded",
    "Drew",
    "End",
    "Fatigued",
    "Frozen",
    "Healed",
    "Power",
    "PowerUsed",
    "ShieldBroke",
    "Shuffled",
    "Summon",
    "Summoned",
    "TurnBegan",
    "TurnEnded",
    "View",
    "read_cards",
    "read_deck",
]
