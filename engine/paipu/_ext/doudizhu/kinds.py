"""The kinds of Dou Dizhu play, as data for the kernel and its twin alike."""

from typing import NamedTuple

STANDARD, BOTZONE = 1, 2
_BOTH = STANDARD | BOTZONE


class Kind(NamedTuple):
    """A body of `shortest` to `longest` ranks in a row, `width` cards of each, with kickers."""

    name: str
    chinese: str
    width: int
    shortest: int
    longest: int
    kicker_width: int = 0
    kickers: int = 0  # for each rank of the body
    variants: int = _BOTH


# Plays are listed in this order.
KINDS = (
    Kind("solo", "单张", 1, 1, 1),
    Kind("pair", "对子", 2, 1, 1),
    Kind("trio", "三张", 3, 1, 1),
    Kind("trio with solo", "三带一", 3, 1, 1, 1, 1),
    Kind("trio with pair", "三带二", 3, 1, 1, 2, 1),
    Kind("chain", "顺子", 1, 5, 12),
    Kind("chain of pairs", "连对", 2, 3, 10),
    Kind("plane", "飞机", 3, 2, 6),
    Kind("plane with solos", "飞机带单", 3, 2, 5, 1, 1),
    Kind("plane with pairs", "飞机带对", 3, 2, 4, 2, 1),
    Kind("four with two solos", "四带二", 4, 1, 1, 1, 2),
    Kind("four with two pairs", "四带两对", 4, 1, 1, 2, 2),
    Kind("space shuttle", "航天飞机", 4, 2, 5, variants=BOTZONE),
    Kind("space shuttle with solos", "航天飞机带单", 4, 2, 3, 1, 2, BOTZONE),
    Kind("space shuttle with pairs", "航天飞机带对", 4, 2, 2, 2, 2, BOTZONE),
    Kind("bomb", "炸弹", 4, 1, 1),
    Kind("rocket", "王炸", 1, 2, 2),  # the two jokers, and no other run
)
BOMB, ROCKET = len(KINDS) - 2, len(KINDS) - 1
# With wild cards, what is added to the top rank of a bomb that is not soft.
NATURAL_BOMB, WILD_BOMB = 16, 32
