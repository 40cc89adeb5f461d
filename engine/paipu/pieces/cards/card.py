"""The 54 cards."""

from enum import IntEnum
from functools import lru_cache

RANKS = "3456789TJQKA2BR"
SUITS = "♦♣♥♠"
SMALL_JOKER, BIG_JOKER = RANKS.index("B"), RANKS.index("R")
HAND_SIZE, KITTY_SIZE = 17, 3


class Card(IntEnum):
    """Numbered `4 * rank + suit`, then the jokers, so that cards sort as a hand does."""

    D3, C3, H3, S3, D4, C4, H4, S4, D5, C5, H5, S5, D6, C6, H6, S6 = range(16)
    D7, C7, H7, S7, D8, C8, H8, S8, D9, C9, H9, S9, DT, CT, HT, ST = range(16, 32)
    DJ, CJ, HJ, SJ, DQ, CQ, HQ, SQ, DK, CK, HK, SK, DA, CA, HA, SA = range(32, 48)
    D2, C2, H2, S2, B, R = range(48, 54)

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


@lru_cache(maxsize=4096)
def ranks_text(counts: int) -> str:
    """Packed counts as ranks in rising order."""
    return "".join([rank * (counts >> 4 * place & 15) for place, rank in enumerate(RANKS)])
