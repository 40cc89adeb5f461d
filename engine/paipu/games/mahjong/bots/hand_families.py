"""The families of hands that the bots aim for, since each is worth most of the 8 fan needed."""

from collections.abc import Iterable
from itertools import permutations

import msgspec

from paipu._ext.tiles.shapes import ORPHANS
from paipu.pieces.tiles.tile import FIRST_DRAGON, FIRST_FLOWER, FIRST_WIND

Group = tuple[int, ...]  # the tiles of one set, or of the pair


class HandFamily(msgspec.Struct, frozen=True):
    """What each of the four sets, and the pair, may be. The narrowest choice comes first."""

    sets: tuple[frozenset[Group], ...]
    pair: frozenset[Group]


_SUITS = (0, 9, 18)
_KINDS = range(FIRST_FLOWER)
_HONOURS = range(FIRST_WIND, FIRST_FLOWER)

CHOWS: frozenset[Group] = frozenset((s + r, s + r + 1, s + r + 2) for s in _SUITS for r in range(7))
PUNGS: frozenset[Group] = frozenset((tile,) * 3 for tile in _KINDS)
PAIRS: frozenset[Group] = frozenset((tile,) * 2 for tile in _KINDS)
SETS: frozenset[Group] = CHOWS | PUNGS
KNITTED_STRAIGHTS = tuple(
    tuple((suit + rank, suit + rank + 3, suit + rank + 6) for rank, suit in enumerate(order))
    for order in permutations(_SUITS)
)


def _with_sets(sets: Iterable[Group]) -> HandFamily:
    return HandFamily((*(frozenset([each]) for each in sets), SETS), PAIRS)


def _chows(suits: Iterable[int], first: int, step: int) -> HandFamily:
    lowest = [suit + first + step * place for place, suit in enumerate(suits)]
    return _with_sets((tile, tile + 1, tile + 2) for tile in lowest)


def _pungs(suits: Iterable[int], first: int, step: int) -> HandFamily:
    return _with_sets((suit + first + step * place,) * 3 for place, suit in enumerate(suits))


def _only(groups: frozenset[Group], tiles: Iterable[int]) -> frozenset[Group]:
    return frozenset(filter(frozenset(tiles).issuperset, groups))


def _made_of(*tiles: int) -> HandFamily:
    return HandFamily((_only(SETS, tiles),) * 4, _only(PAIRS, tiles))


def _each_with(*tiles: int) -> HandFamily:
    sets = frozenset(group for group in SETS if set(group) & set(tiles))
    return HandFamily((sets,) * 4, _only(PAIRS, tiles))


def _all_types() -> list[HandFamily]:
    types = [range(FIRST_DRAGON, FIRST_FLOWER), range(FIRST_WIND, FIRST_DRAGON)]
    types += [range(suit, suit + 9) for suit in _SUITS]
    return [
        HandFamily(
            tuple(_only(SETS, other) for other in types if other != paired), _only(PAIRS, paired)
        )
        for paired in types
    ]


_MIXED = tuple(permutations(_SUITS))
_PURE = tuple((suit,) * 3 for suit in _SUITS)

FAMILIES = (
    *(_chows(suits, 0, 3) for suits in _MIXED + _PURE),  # the straights
    *(_chows(suits, first, 1) for suits in _MIXED + _PURE for first in range(5)),  # shifted chows
    *(_chows(suits, first, 2) for suits in _PURE for first in range(3)),
    *(_chows(_SUITS, first, 0) for first in range(7)),  # Mixed Triple Chow
    *(_pungs(suits, first, 1) for suits in _MIXED + _PURE for first in range(7)),  # shifted pungs
    *(_pungs(_SUITS, first, 0) for first in range(9)),  # Triple Pung
    *map(_with_sets, KNITTED_STRAIGHTS),
    *(_made_of(*range(suit, suit + 9), *_HONOURS) for suit in _SUITS),  # the flushes
    _made_of(*(suit + rank for suit in _SUITS for rank in range(4))),  # Lower Four
    _made_of(*(suit + rank for suit in _SUITS for rank in range(5, 9))),  # Upper Four
    _each_with(*ORPHANS),  # Outside Hand
    _each_with(4, 13, 22),  # All Five
    *_all_types(),
    HandFamily((PUNGS,) * 4, PAIRS),
    HandFamily((SETS,) * 4, PAIRS),  # whatever is nearest, which small fan may lift to the minimum
)
