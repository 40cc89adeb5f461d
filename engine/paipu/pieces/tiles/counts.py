"""What the rules and the bots ask of a seat's tiles, without the cost of making a `Hand`.

`counts` is the concealed tiles as 42 bytes, and `melds` a tuple of `Meld`. To change the counts,
or to test a shape, use the kernels `mahjong_counts` and `mahjong_shapes` directly.
"""

from paipu._ext.tiles.counts import lowest_bit, sort_tiles
from paipu._ext.tiles.shanten import shanten, useful
from paipu._ext.tiles.shapes import shape_waits
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import TILES, Tile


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
        for place in range(3 if step or kind == "pung" else 4):
            laid[size] = tile + step * place
            size += 1
    return bytes(laid[:size])


def copies_laid(laid: bytes, tile: int) -> int:
    copies = 0
    for other in laid:
        copies += other == tile
    return copies


def shanten_of(counts: bytes, melds: tuple[Meld, ...]) -> int:
    """-1 if complete, 0 if ready, and so on."""
    return shanten(counts, laid_tiles(melds))


def waits_of(counts: bytes, melds: tuple[Meld, ...]) -> tuple[Tile, ...]:
    """The tiles that complete a hand of 13, but for any of which it holds all four."""
    bits = shape_waits(counts)
    if not bits:
        return ()
    laid = laid_tiles(melds)
    waits = []
    while bits:
        tile = lowest_bit(bits)
        bits &= bits - 1
        if counts[tile] + copies_laid(laid, tile) < 4:
            waits.append(TILES[tile])
    return tuple(waits)


def useful_tiles(counts: bytes, melds: tuple[Meld, ...]) -> tuple[Tile, ...]:
    """The tiles that would lower the shanten of a hand of 13."""
    bits = useful(counts, laid_tiles(melds))
    tiles = []
    while bits:
        tiles.append(TILES[lowest_bit(bits)])
        bits &= bits - 1
    return tuple(tiles)
