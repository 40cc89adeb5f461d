"""Riichi's tiles: the 34 kinds that every mahjong has, and a red five in each suit."""

import re
from collections.abc import Iterable
from itertools import groupby

from paipu._errors import PaipuError
from paipu._ext.tiles.shapes import ORPHANS
from paipu.pieces.tiles import tile as plain


class Tile(plain.BaseTile):
    """A tile, with its `name` in Chinese. The first 34 have the indexes of `paipu`'s mahjong."""

    一万, 二万, 三万, 四万, 五万, 六万, 七万, 八万, 九万 = range(9)
    一筒, 二筒, 三筒, 四筒, 五筒, 六筒, 七筒, 八筒, 九筒 = range(9, 18)
    一索, 二索, 三索, 四索, 五索, 六索, 七索, 八索, 九索 = range(18, 27)
    东, 南, 西, 北, 中, 发, 白 = range(27, 34)
    赤五万, 赤五筒, 赤五索 = range(34, 37)

    @property
    def index(self) -> int:
        return self._value_

    @property
    def is_red(self) -> bool:
        return self >= FIRST_RED

    @property
    def kind(self) -> "Tile":
        """The tile itself, or for a red five the plain one."""
        return TILES[KIND_OF[self]]

    @property
    def english(self) -> str:
        return "Red " * self.is_red + plain.TILES[KIND_OF[self]].english

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """One tile, in any spelling: `3m`, `三万`, `🀉`; a red five as `0m`, `5mr` or `赤五万`."""
        if (known := _IN_ENGLISH.get(plain.normalized(text).lower())) is not None:
            return known
        tiles = parse_tiles(text)
        if len(tiles) != 1:
            raise PaipuError(f"{text!r} is {len(tiles)} tiles; give one, such as 3m or 三万")
        return tiles[0]

    def __str__(self) -> str:
        return _TEXTS[self]


TILES = tuple(Tile)
FIRST_RED = 34
KIND_OF = bytes([*range(FIRST_RED), Tile.五万, Tile.五筒, Tile.五索])  # by tile
RED_OF = {red.kind: red for red in TILES[FIRST_RED:]}  # by the plain five
IN_ORDER = tuple(sorted(TILES, key=lambda tile: (tile.kind, not tile.is_red)))  # as a hand is held
TERMINALS_AND_HONOURS = frozenset(ORPHANS)

_TEXTS = (*map(str, plain.TILES[:FIRST_RED]), "0m", "0p", "0s")
_BY_TEXT = dict(zip(_TEXTS, TILES, strict=True))
_REDS_BY_TEXT = {str(red): red for red in RED_OF.values()}
_IN_ENGLISH = {tile.english.lower(): tile for tile in TILES}
_MARKED_RED = re.compile(r"[赤红]5([mps])|5([mps])r", re.IGNORECASE)


def dora_of(indicator: Tile) -> Tile:
    """The next of its suit, of the winds, or of white, green and red, going round."""
    kind = KIND_OF[indicator]
    if kind >= plain.FIRST_DRAGON:  # these have their indexes in the opposite order
        return TILES[plain.FIRST_DRAGON + (kind - plain.FIRST_DRAGON - 1) % 3]
    first, size = (plain.FIRST_WIND, 4) if kind >= plain.FIRST_WIND else (kind - kind % 9, 9)
    return TILES[first + (kind - first + 1) % size]


DORA_OF = bytes(map(dora_of, TILES))  # by indicator


def with_reds_as_zeros(text: str) -> str:
    """The text normalized, with `5mr`, `赤5m` and `赤五万` written `0m`."""
    return _MARKED_RED.sub(lambda found: f"0{found[1] or found[2]}", plain.normalized(text))


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Any number of tiles, in the order written. `1m 2m 0p`, with spaces, is read fastest."""
    try:
        return tuple([_BY_TEXT[word] for word in str.split(text)])
    except (KeyError, TypeError):
        tiles = plain.parse_tiles(with_reds_as_zeros(text), _REDS_BY_TEXT)
    for tile in tiles:
        if type(tile) is plain.Tile and tile >= plain.FIRST_FLOWER:
            raise PaipuError(f"there is no tile {tile}; riichi has no flowers")
    return tuple([TILES[tile] for tile in tiles])


def sorted_tiles(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """In index order, with a red five before the plain ones."""
    return tuple(sorted(tiles, key=_PLACES.__getitem__))


def write_tiles(tiles: Iterable[int]) -> str:
    """The tiles sorted, with each suit's letter written once: `23m406p11z`."""
    ordered = sorted(
        tiles, key=lambda tile: (_PLACES[tile] if _is_suited(tile) else 99, _TEXTS[tile])
    )
    suits = groupby([_TEXTS[tile] for tile in ordered], lambda text: text[1])
    return "".join("".join(text[0] for text in run) + suit for suit, run in suits)


def _is_suited(tile: int) -> bool:
    return KIND_OF[tile] < plain.FIRST_WIND


_PLACES = tuple([IN_ORDER.index(tile) for tile in TILES])
