# cython: cdivision=True
"""What the rules and the bots ask of a seat's tiles, without the cost of making a `Hand`.

`counts` is the concealed tiles as 42 bytes, and `melds` a tuple of `Meld`. `extras` names the
optional winning shapes that a game allows; see `paipu._ext.tiles.shapes`. To change the counts, or
to test a shape, use the kernels in `paipu._ext.tiles` directly.
"""

from paipu._ext.tiles.counts import lowest_bit, sort_tiles, without_tile
from paipu._ext.tiles.shanten import shanten, useful
from paipu._ext.tiles.shapes import shape_waits
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND, TILES, Tile


def is_flower(tile: int) -> bool:
    return tile >= FIRST_FLOWER


def tiles_of(counts: bytes) -> tuple[Tile, ...]:
    """The concealed tiles, in index order."""
    return sort_tiles(counts, TILES)


def laid_tiles(melds: tuple[Meld, ...]) -> bytes:
    """The index of every tile in the melds."""
    if not melds:
        return b""
    if len(melds) > 4:
        raise ValueError("a hand has at most four melds")
    laid = [0] * 16
    size = 0
    for meld in melds:
        kind, tile = meld.kind, meld.tile
        step = 1 if kind == "chow" else 0
        for place in range(_size(kind)):
            laid[size] = tile + step * place
            size += 1
    return bytes(laid[:size])


def without_meld(counts: bytes, meld: Meld) -> bytes:
    """The counts less every tile of the meld."""
    kind, lowest = meld.kind, meld.tile
    for place in range(_size(kind)):
        counts = without_tile(counts, lowest + place if kind == "chow" else lowest)
    return counts


def chows_with(counts: bytes, tile: int) -> tuple[Tile, ...]:
    """The lowest tile of each chow that `tile` would make with two concealed tiles."""
    chows: tuple[Tile, ...] = ()
    if tile < FIRST_WIND:
        rank = tile % 9 + 1
        if rank >= 3 and counts[tile - 2] and counts[tile - 1]:
            chows += (TILES[tile - 2],)
        if 2 <= rank <= 8 and counts[tile - 1] and counts[tile + 1]:
            chows += (TILES[tile - 1],)
        if rank <= 7 and counts[tile + 1] and counts[tile + 2]:
            chows += (TILES[tile],)
    return chows


def copies_in(row: bytes, tile: int) -> int:
    """How often a tile occurs in a row of tiles' indexes."""
    copies = 0
    for other in row:
        copies += other == tile
    return copies


def shanten_of(counts: bytes, melds: tuple[Meld, ...], extras: int) -> int:
    """-1 if complete, 0 if ready, and so on."""
    return shanten(counts, laid_tiles(melds), extras)


def waits_of(counts: bytes, melds: tuple[Meld, ...], extras: int) -> tuple[Tile, ...]:
    """The tiles that complete a hand of 13, leaving out any of which it holds all four."""
    bits = shape_waits(counts, extras)
    if not bits:
        return ()
    laid = laid_tiles(melds)
    waits = []
    while bits:
        tile = lowest_bit(bits)
        bits &= bits - 1
        if counts[tile] + copies_in(laid, tile) < 4:
            waits.append(TILES[tile])
    return tuple(waits)


def useful_tiles(counts: bytes, melds: tuple[Meld, ...], extras: int) -> tuple[Tile, ...]:
    """The tiles that would lower the shanten of a hand of 13."""
    bits = useful(counts, laid_tiles(melds), extras)
    tiles = []
    while bits:
        tiles.append(TILES[lowest_bit(bits)])
        bits &= bits - 1
    return tuple(tiles)


def _size(kind: str) -> int:
    return 3 if kind in ("chow", "pung") else 4
