"""The 54 cards, and their names."""

import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from paipu._words import say
from paipu.core.model.refusals import unreadable

RANKS = "3456789TJQKA2BR"
SUITS = "♦♣♥♠"
SMALL_JOKER, BIG_JOKER = RANKS.index("B"), RANKS.index("R")
# Other ways to write a joker, a ten or a suit. A spelling comes before any that it contains.
JOKER_NAMES = {"小王": "B", "大王": "R"}
SPELLINGS = {
    "10": "T",
    **dict.fromkeys(("黑桃", "♤"), "♠"),
    **dict.fromkeys(("红桃", "红心", "紅桃", "紅心", "♡"), "♥"),
    **dict.fromkeys(("梅花", "草花", "♧"), "♣"),
    **dict.fromkeys(("方块", "方片", "方塊", "♢"), "♦"),
    **dict.fromkeys("\ufe0e\ufe0f", ""),  # phones add these to a suit
}
_SUIT_LETTERS = dict(zip("DCHS", SUITS, strict=True))


class Card(IntEnum):
    """Numbered `4 * rank + suit`, from the 3 up to the ace and the 2; then the two jokers."""

    D3, C3, H3, S3, D4, C4, H4, S4, D5, C5, H5, S5, D6, C6, H6, S6 = range(16)
    D7, C7, H7, S7, D8, C8, H8, S8, D9, C9, H9, S9, DT, CT, HT, ST = range(16, 32)
    DJ, CJ, HJ, SJ, DQ, CQ, HQ, SQ, DK, CK, HK, SK, DA, CA, HA, SA = range(32, 48)
    D2, C2, H2, S2, B, R = range(48, 54)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """A suit and a rank in either order, such as `♠A`, `10h` or `黑桃A`; or a joker."""
        plain = unicodedata.normalize("NFKC", text).upper() if isinstance(text, str) else ""
        for spelling, meaning in (JOKER_NAMES | SPELLINGS | _SUIT_LETTERS).items():
            plain = plain.replace(spelling, meaning)
        plain = "".join(plain.split())
        for card in cls:
            if plain in (card.suit + card.rank, card.rank + card.suit):
                return card
        why = "a card is a suit and a rank, like ♠A or 10h, or B or R for a joker"
        raise unreadable(text, why, "请写花色和点数，如 ♠A、红桃10，或小王、大王")

    @property
    def rank(self) -> str:
        return RANKS[BIG_JOKER if self == Card.R else self // 4]

    @property
    def suit(self) -> str:
        """`""` for a joker."""
        return "" if self >= Card.B else SUITS[self % 4]

    def __str__(self) -> str:
        return self.suit + self.rank

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    __repr__ = __str__


DECK = tuple(Card)


@lru_cache(maxsize=256)
def card_text(card: Card, lang: str) -> str:
    chinese = next((name for name, rank in JOKER_NAMES.items() if rank == card.rank), str(card))
    return say(lang, str(card), chinese).replace("T", "10")


def cards_text(cards: Iterable[Card], lang: str) -> str:
    return " ".join([card_text(card, lang) for card in cards])
