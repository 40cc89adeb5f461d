"""What Botzone's two formats share: its names for tiles, and its rules."""

from typing import Any

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.mahjong.rules.actions import Chow
from paipu.pieces.tiles.tile import FIRST_WIND, TILES, WINDS, Tile

_SUITS = (("W", 9), ("B", 9), ("T", 9), ("F", 4), ("J", 3))
_NAMES = [f"{suit}{rank}" for suit, size in _SUITS for rank in range(1, size + 1)]
_TILES = dict(zip(_NAMES, TILES, strict=False))


def tile_named(name: str | None) -> Tile:
    tile = _TILES.get((name or "").upper())
    if tile is None:
        raise PaipuError(f"{quoted(name)} is no tile; they are W1-9, B1-9, T1-9, F1-4 and J1-3")
    return tile


def chow_around(name: str | None) -> Chow:
    """Botzone names a chow by its middle tile."""
    middle = tile_named(name)
    if middle >= FIRST_WIND or middle % 9 in (0, 8):
        raise PaipuError(f"no chow has {name} in the middle")
    return Chow(TILES[middle - 1])


def botzone_rules(round_wind: int) -> dict[str, Any]:
    return {"wall": "duplicate", "flowers": False, "dealer": 0, "round_wind": WINDS[round_wind]}
