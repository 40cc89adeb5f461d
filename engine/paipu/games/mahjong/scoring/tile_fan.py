"""The fan that depend only on which tiles a hand has, however it is read.

`kinds` has a bit at the index of each kind of tile in the hand. Each function adds to `found`.
"""

from paipu.games.mahjong.scoring.fan import (
    ALL_GREEN,
    ALL_HONORS,
    ALL_SIMPLES,
    ALL_TERMINALS,
    ALL_TERMINALS_AND_HONORS,
    ALL_TYPES,
    FULL_FLUSH,
    GREATER_HONORS_AND_KNITTED_TILES,
    HALF_FLUSH,
    KNITTED_STRAIGHT,
    LESSER_HONORS_AND_KNITTED_TILES,
    LOWER_FOUR,
    LOWER_TILES,
    MIDDLE_TILES,
    NO_HONORS,
    ONE_VOIDED_SUIT,
    REVERSIBLE_TILES,
    SEVEN_PAIRS,
    SEVEN_SHIFTED_PAIRS,
    UPPER_FOUR,
    UPPER_TILES,
)
from paipu.games.mahjong.scoring.tally import Tally
from paipu.pieces.tiles.tile import parse_tiles


def _bits(text: str) -> int:
    return sum(2**tile for tile in parse_tiles(text))


_CHARACTERS = _bits("123456789m")
_DOTS = _bits("123456789p")
_BAMBOO = _bits("123456789s")
_WINDS = _bits("1234z")
_DRAGONS = _bits("567z")
_HONOURS = _WINDS | _DRAGONS
_TERMINALS = _bits("19m 19p 19s")
_GREEN = _bits("23468s 6z")
_REVERSIBLE = _bits("1234589p 245689s 5z")
_LOWER = _bits("123m 123p 123s")
_MIDDLE = _bits("456m 456p 456s")
_UPPER = _bits("789m 789p 789s")
_LOWER_FOUR = _bits("1234m 1234p 1234s")
_UPPER_FOUR = _bits("6789m 6789p 6789s")


def _only(kinds: int, allowed: int) -> bool:
    return not kinds & ~allowed


def find_suit_fan(found: Tally, kinds: int) -> None:
    suits = (kinds & _CHARACTERS != 0) + (kinds & _DOTS != 0) + (kinds & _BAMBOO != 0)
    if suits == 1:
        found.add(HALF_FLUSH if kinds & _HONOURS else FULL_FLUSH)
    elif suits == 2:
        found.add(ONE_VOIDED_SUIT)
    elif suits == 3 and kinds & _WINDS and kinds & _DRAGONS:
        found.add(ALL_TYPES)
    if not kinds & _HONOURS:
        found.add(NO_HONORS)
    if _only(kinds, _GREEN):
        found.add(ALL_GREEN)
    if _only(kinds, _REVERSIBLE):
        found.add(REVERSIBLE_TILES)


def find_rank_fan(found: Tally, kinds: int) -> None:
    if _only(kinds, _HONOURS):
        found.add(ALL_HONORS)
    elif _only(kinds, _TERMINALS):
        found.add(ALL_TERMINALS)
    elif _only(kinds, _TERMINALS | _HONOURS):
        found.add(ALL_TERMINALS_AND_HONORS)
    elif not kinds & (_TERMINALS | _HONOURS):
        found.add(ALL_SIMPLES)
    if _only(kinds, _LOWER):
        found.add(LOWER_TILES)
    elif _only(kinds, _MIDDLE):
        found.add(MIDDLE_TILES)
    elif _only(kinds, _UPPER):
        found.add(UPPER_TILES)
    elif _only(kinds, _LOWER_FOUR):
        found.add(LOWER_FOUR)
    elif _only(kinds, _UPPER_FOUR):
        found.add(UPPER_FOUR)


def find_seven_pairs_fan(found: Tally, kinds: int) -> None:
    found.add(SEVEN_PAIRS)
    lowest = kinds & (~kinds + 1)
    one_suit = _only(kinds, _CHARACTERS) or _only(kinds, _DOTS) or _only(kinds, _BAMBOO)
    if one_suit and kinds == lowest * 0b1111111:
        found.add(SEVEN_SHIFTED_PAIRS)


def find_honours_and_knitted_fan(found: Tally, kinds: int) -> None:
    honours = int(kinds & _HONOURS).bit_count()
    if honours == 7:
        found.add(GREATER_HONORS_AND_KNITTED_TILES)
    else:
        found.add(LESSER_HONORS_AND_KNITTED_TILES)
    if honours == 5:
        found.add(KNITTED_STRAIGHT)
