"""The winning shapes of mahjong: whether concealed tiles make one, and every way in which they do.

Melds are left out: eleven tiles need three sets and a pair. A fifth copy counts like any other.

Four sets and a pair, Seven Pairs and Thirteen Orphans always count. `extras` says what else a game
allows: 0 for nothing, or `KNITTED` and `FOUR_AS_TWO_PAIRS` joined with `|`.

A reading is the bytes `shape, pair, set...`. A set is a chow's lowest tile, or `PUNG` plus a
pung's tile. The nine tiles of a knitted straight are not listed, and the last three shapes have
neither pair nor sets.
"""

from collections.abc import Iterator
from itertools import permutations

from paipu._ext.tiles.counts import count_held, with_tile

# Four sets and a pair, a knitted straight, Seven Pairs, Thirteen Orphans, Honours and Knitted.
AS_SETS, AS_STRAIGHT, AS_PAIRS, AS_ORPHANS, AS_SINGLES = range(5)
PUNG = 64

KNITTED = 1  # a knitted straight with a set and a pair, and Honours and Knitted Tiles
FOUR_AS_TWO_PAIRS = 2  # four alike may be two of Seven Pairs

_KINDS = 34
_HONOURS = frozenset(range(27, 34))
ORPHANS = (0, 8, 9, 17, 18, 26, *range(27, 34))
KNITS = tuple(
    tuple(9 * suit + first + step for suit, first in enumerate(firsts) for step in (0, 3, 6))
    for firsts in permutations(range(3))
)
_ORPHANS = frozenset(ORPHANS)
_KNITS = tuple(map(frozenset, KNITS))


def _checked(counts: bytes, room: int = 0) -> bytes:
    size = count_held(counts)
    if max(counts) + room > 5:
        raise ValueError("a shape has at most five alike")
    if size + room > 14:
        raise ValueError("a hand has at most 14 tiles")
    return counts


def _sets(held: list[int], tile: int) -> Iterator[bytes]:
    """Every way to make sets of all that is held from `tile` up."""
    while tile < _KINDS and not held[tile]:
        tile += 1
    if tile == _KINDS:
        yield b""
        return
    for pungs in (1, 0):
        chows = held[tile] - 3 * pungs
        if chows < 0:
            continue
        rest = held
        if chows:
            if tile >= 27 or tile % 9 > 6 or min(held[tile + 1], held[tile + 2]) < chows:
                continue
            rest = held.copy()
            rest[tile + 1] -= chows
            rest[tile + 2] -= chows
        for others in _sets(rest, tile + 1):
            yield bytes([PUNG + tile] * pungs + [tile] * chows) + others


def _pair_and_sets(shape: int, held: list[int]) -> Iterator[bytes]:
    spare = [sum(held[first : first + 9]) % 3 for first in (0, 9, 18, 27)]
    if sorted(spare) != [0, 0, 0, 2]:
        return
    first = 9 * spare.index(2)
    for pair in range(first, min(first + 9, _KINDS)):
        if held[pair] >= 2:
            rest = held.copy()
            rest[pair] -= 2
            for sets in _sets(rest, 0):
                yield bytes([shape, pair]) + sets


def _readings(counts: bytes, extras: int) -> Iterator[bytes]:
    if any(counts[_KINDS:]):
        return
    held = list(counts[:_KINDS])
    yield from _pair_and_sets(AS_SETS, held)
    kinds = {tile for tile, count in enumerate(held) if count}
    knits = _KNITS if extras & KNITTED else ()
    for knit in knits:
        if knit <= kinds:
            rest = [count - (tile in knit) for tile, count in enumerate(held)]
            yield from _pair_and_sets(AS_STRAIGHT, rest)
    if sum(held) != 14:
        return
    if (len(kinds) == 7 or extras & FOUR_AS_TWO_PAIRS) and not any(count % 2 for count in held):
        yield bytes([AS_PAIRS])
    if kinds == _ORPHANS:
        yield bytes([AS_ORPHANS])
    if len(kinds) == 14 and any(kinds - _HONOURS <= knit for knit in knits):
        yield bytes([AS_SINGLES])


def decompose(counts: bytes, extras: int) -> list[bytes]:
    """Every reading of the tiles as a winning shape."""
    return list(_readings(_checked(counts), extras))


def is_complete(counts: bytes, extras: int) -> bool:
    """Whether the tiles make a winning shape."""
    return any(_readings(_checked(counts), extras))


def completes(counts: bytes, tile: int, extras: int) -> bool:
    """Whether the tiles and one more, `tile`, make a winning shape."""
    return any(_readings(with_tile(_checked(counts, room=1), tile), extras))


def shape_waits(counts: bytes, extras: int) -> int:
    """A bit, at its index, for each tile that completes the shape."""
    return sum(completes(counts, tile, extras) << tile for tile in range(_KINDS))


def has_other_wait(counts: bytes, tile: int, extras: int) -> bool:
    """Whether any tile but this one completes the shape."""
    return any(completes(counts, other, extras) for other in range(_KINDS) if other != tile)
