"""Tile efficiency: which discard leaves a hand nearest to ready, with the most tiles to draw."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from paipu._ext.tiles.counts import without_tile
from paipu._words import counted, say
from paipu.pieces.tiles.counts import shanten_of, useful_tiles
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.names import tiles_text
from paipu.pieces.tiles.tile import TILES, Tile


class AfterDiscard(NamedTuple):
    tile: Tile
    shanten: int
    useful: tuple[Tile, ...]
    copies: int  # of the useful tiles, that are unseen


def unseen_copies(counts: bytes, shown: Iterable[int]) -> list[int]:
    """By index, how many are neither in the hand nor among `shown`."""
    unseen = [4 - count for count in counts]
    for tile in shown:
        unseen[tile] -= 1
    return unseen


def ranked_discards(
    counts: bytes, melds: tuple[Meld, ...], extras: int, unseen: Sequence[int]
) -> list[AfterDiscard]:
    """Each kind in a hand of 14: the lowest shanten first, and then the most useful tiles."""
    found = []
    for tile in [tile for tile in TILES if counts[tile]]:
        rest = without_tile(counts, tile)
        useful = useful_tiles(rest, melds, extras)
        copies = sum(unseen[each] for each in useful)
        found.append(AfterDiscard(tile, shanten_of(rest, melds, extras), useful, copies))
    return sorted(found, key=lambda after: (after.shanten, -after.copies))


def best_discards(ranked: Sequence[AfterDiscard], lang: str) -> tuple[list[object], list[str]]:
    """For `paipu hand`: those that keep the lowest shanten, as data and as lines."""
    kept = [after for after in ranked if after.shanten == ranked[0].shanten]
    lines = [
        say(lang, f"  discard {after.tile}  ", f"  打{after.tile.name}  ")
        + useful_text(after.useful, after.copies, after.shanten == 0, lang)
        for after in kept
    ]
    return [{"tile": a.tile, "count": a.copies, "useful": a.useful} for a in kept], lines


def useful_text(tiles: Iterable[Tile], copies: int, ready: bool, lang: str) -> str:
    shown = tiles_text(tiles, lang)
    english = f"{'waits' if ready else 'useful'}: {shown} ({counted(copies, 'tile')})"
    return say(lang, english, f"{'听' if ready else '进张'}：{shown}（{copies} 张）")
