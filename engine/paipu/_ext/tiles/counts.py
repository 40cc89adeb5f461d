"""Mahjong tiles as 42 bytes, each the number held of the tile with that index."""

from collections.abc import Iterable
from itertools import compress
from typing import TypeVar

_T = TypeVar("_T")

_SLOTS = 42
_KINDS = 34  # the slots that can form sets; the flowers follow


def _slots_of(counts: bytes) -> bytes:
    if len(counts) != _SLOTS:
        raise ValueError("counts have 42 slots")
    return counts


def _add(slots: bytearray, tile: int, change: int) -> None:
    if not 0 <= tile < _SLOTS:
        raise ValueError("a tile's index is from 0 to 41")
    if not 0 <= slots[tile] + change <= 255:
        raise ValueError("a count is from 0 to 255")
    slots[tile] += change


def lowest_bit(bits: int) -> int:
    """The first member of a set kept as the bits of a word, or -1 if it is empty."""
    return (bits & -bits).bit_length() - 1


def count_tiles(tiles: Iterable[int]) -> bytes:
    """How many there are of each tile."""
    slots = bytearray(_SLOTS)
    for tile in tiles:
        _add(slots, tile, 1)
    return bytes(slots)


def count_held(counts: bytes) -> int:
    """How many tiles there are in all."""
    return sum(_slots_of(counts))


def kinds_held(counts: bytes) -> int:
    """A bit, at its index, for each tile of which there is any."""
    return sum(1 << tile for tile, count in enumerate(_slots_of(counts)) if count)


def sort_tiles(counts: bytes, tiles: tuple[_T, ...]) -> tuple[_T, ...]:
    """What was counted, in index order; `tiles` gives the object that stands for each slot."""
    if len(tiles) != _SLOTS:
        raise ValueError("there are 42 tiles")
    ordered: list[_T] = []
    for tile, count in zip(tiles, _slots_of(counts), strict=True):
        if count:
            ordered += [tile] * count
    return tuple(ordered)


def fours_held(counts: bytes) -> bytes:
    """The index of each tile of which there are exactly four."""
    if 4 not in _slots_of(counts):
        return b""
    return bytes([tile for tile, count in enumerate(counts) if count == 4])


def flowers_held(counts: bytes) -> bytes:
    """The index of each flower that is held."""
    return bytes(compress(range(_KINDS, _SLOTS), _slots_of(counts)[_KINDS:]))


def count_kinds(counts: bytes) -> int:
    """How many different tiles there are."""
    return _SLOTS - _slots_of(counts).count(0)


def nth_kind(counts: bytes, place: int) -> int:
    """The index of the tile at `place`, from 0, among the different tiles held."""
    kinds = list(compress(range(_SLOTS), _slots_of(counts)))
    if not 0 <= place < len(kinds):
        raise ValueError("no kind of tile has that place")
    return kinds[place]


def sort_kinds(counts: bytes, tiles: tuple[_T, ...]) -> tuple[_T, ...]:
    """As `sort_tiles`, but with each kind once, however many are held."""
    if len(tiles) != _SLOTS:
        raise ValueError("there are 42 tiles")
    return tuple(compress(tiles, _slots_of(counts)))


def with_tile(counts: bytes, tile: int) -> bytes:
    """The counts with one more of `tile`."""
    slots = bytearray(_slots_of(counts))
    _add(slots, tile, 1)
    return bytes(slots)


def without_tile(counts: bytes, tile: int) -> bytes:
    """The counts with one fewer of `tile`; a ValueError if there is none."""
    slots = bytearray(_slots_of(counts))
    _add(slots, tile, -1)
    return bytes(slots)
