"""What statistics measure in a deal of any mahjong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from paipu.core.model.hooks.deal_statistics import Layout, Measure, Points, among_seats
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import FIRST_FLOWER


def layout_of(tiles: Sequence[int], seats: int, wall: Sequence[tuple[str, int]]) -> Layout:
    """`tiles` is the whole set, and `wall` the known parts of the wall, each with its size."""
    places = [*[(f"seat {seat}'s hand", HAND_SIZE) for seat in range(seats)], *wall]
    known = sum(size for _, size in wall)
    if rest := len(tiles) - HAND_SIZE * seats - known:
        places.append(("the rest", rest))
    kinds = tuple((str(tile), copies) for tile, copies in sorted(Counter(tiles).items()))
    name = f"{len(tiles)} tiles by {seats} hands" + (f" and {known} in the wall" * bool(known))
    return Layout(name, kinds, tuple(places))


def shuffle_of(layout: Layout, placed: bytes) -> bytes | None:
    """The tiles whose places are known, and then the rest; None if the set has no such tiles."""
    spare = [copies - placed.count(kind) for kind, (_, copies) in enumerate(layout.kinds)]
    if min(spare) < 0 or max(placed) >= len(spare):
        return None
    return placed + bytes([kind for kind, left in enumerate(spare) for _ in range(left)])


def strength(shantens: Iterable[int]) -> Measure:
    return among_seats("tiles toward a win", [HAND_SIZE - shanten for shanten in shantens])


@cache
def pairs_and_triplets(triplets: str, flowers: int) -> tuple[Points, ...]:
    """`triplets` is the game's word for three alike."""
    return tuple(
        Points(name, [worth] * FIRST_FLOWER + [(0, 0)] * flowers, HAND_SIZE, summed=True)
        for name, worth in (("pairs", (0, 0, 1, 1, 2)), (triplets, (0, 0, 0, 1, 1)))
    )
