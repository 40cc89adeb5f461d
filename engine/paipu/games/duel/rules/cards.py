"""What a card is, and the sizes of the game."""

import unicodedata
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from paipu.core.model.added_fields import Added
from paipu.core.model.events import Name

DECK_SIZE = 30
MOST_COPIES = 3
OPENING_HAND = 3
FULL_HAND = 10
FULL_BOARD = 7
FULL_HEALTH = 30
FIRST_CRYSTALS = 2
MOST_CRYSTALS = 10
POWER_COST = 2
MOST_ROUNDS = 100  # of triggers that set each other off
MOST_EVENTS = 4_000  # in a game with effects, which bounds what any pool can cost
HERO = 0  # the hero's place; the places on a board count from 1

MOST_POINTS = 999
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Keywords = Annotated[tuple[Name, ...], Meta(max_length=16)]
OtherName = Annotated[str, Meta(max_length=64)]
Kind = Literal["minion", "spell"]


class Card(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """A minion or a spell. Events hold it whole, as an array, so never reorder its fields."""

    name: Name
    cost: Points
    attack: Points
    health: Points  # 0 only for a spell
    keywords: Keywords = ()
    zh: OtherName = ""  # its name in Chinese, if that differs
    kind: Added[Kind] = "minion"
    effects: Added[Annotated[str, Meta(max_length=300)]] = ""  # in the standard spelling

    def __str__(self) -> str:
        return self.name


COIN = Card("Copper Coin", 0, 0, 0, (), "铜钱", "spell", "gain 1")


def folded(name: str) -> str:
    """The name with its case, character width and spacing made uniform, for comparing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
