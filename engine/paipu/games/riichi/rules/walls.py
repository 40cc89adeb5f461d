"""Where each tile of a hand lies, and the walls that Tenhou makes from a seed."""

import binascii
import random
import struct
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha512

from paipu._errors import PaipuError
from paipu.games.riichi.tiles import RED_OF, TILES, Tile

# Places in a wall. A layout is the four hands, and then the wall.
DRAWS = 70  # replacements included: with each, the last tile of the draws goes out of reach
REPLACEMENTS, INDICATORS, URA_INDICATORS, WALL_SIZE = 70, 74, 79, 84
DEALT = 52

TENHOU_SEED = "mt19937ar-sha512-n288-base64,"
_SEED_BYTES = 2496
_OUTPUT_BYTES = 288 * 4  # of the generator, for each hand

_PLAIN_SET = tuple([tile for tile in TILES[:34] for _ in range(4)])
_RED_SET = tuple([RED_OF.get(t, t) if n % 4 == 0 else t for n, t in enumerate(_PLAIN_SET)])
# By Tenhou's numbers, without and with red fives. Its dragons run the other way: white, green, red.
TENHOU_TILES = tuple([tiles[:124] + tiles[:123:-1] for tiles in (_PLAIN_SET, _RED_SET)])


def full_set(red_fives: bool) -> tuple[Tile, ...]:
    """The 136 tiles, in the order of their kinds. A red five is the first of its four."""
    return _RED_SET if red_fives else _PLAIN_SET


def read_source_seed(text: str) -> bytes:
    try:
        seed = binascii.a2b_base64(text.removeprefix(TENHOU_SEED), strict_mode=True)
    except ValueError:
        seed = b""
    if not text.startswith(TENHOU_SEED) or len(seed) != _SEED_BYTES:
        raise PaipuError(f"source_seed is {TENHOU_SEED} and then {_SEED_BYTES:,} bytes in base64")
    return seed


def tenhou_layout(seed: bytes, hand: int, dealer: int, red_fives: bool) -> tuple[Tile, ...]:
    """The layout of a match's hand, counted from 0."""
    numbers = _shuffles(seed).get(hand)
    tiles = TENHOU_TILES[red_fives]
    return tuple([tiles[numbers[place]] for place in _TENHOU_PLACES[dealer]])


class _Shuffles:
    """One seed's shuffles of Tenhou's tile numbers, which must be made in order."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed
        self._outputs = b""
        self._made: dict[int, list[int]] = {}

    def get(self, hand: int) -> list[int]:
        if hand not in self._made:
            end = (hand + 1) * _OUTPUT_BYTES
            outputs = self._outputs
            if len(outputs) < end:
                outputs = self._outputs = _generated(self._seed, end + 15 * _OUTPUT_BYTES)
            self._made[hand] = _shuffled(outputs[end - _OUTPUT_BYTES : end])
        return self._made[hand]


_shuffles = lru_cache(maxsize=4)(_Shuffles)


def _generated(seed: bytes, size: int) -> bytes:
    """MT19937's outputs after `init_by_array`, as little-endian words.

    `Random` would drop a last word of 0 from the key, which is one seed in four billion.
    """
    key = int.from_bytes(seed, "little")
    return random.Random(key).getrandbits(8 * size).to_bytes(size, "little")


def _shuffled(outputs: bytes) -> list[int]:
    digests = [sha512(outputs[at : at + 128]).digest() for at in range(0, len(outputs), 128)]
    words = struct.unpack("<144I", b"".join(digests))
    numbers = list(range(136))
    for place in range(135):
        word = words[place]
        other = place + word % (136 - place)
        numbers[place], numbers[other] = numbers[other], numbers[place]
    return numbers


def _tenhou_places(dealer: int) -> Sequence[int]:
    """For each place of a layout, the place in Tenhou's wall, which is taken from its far end."""
    places = []
    for seat in range(4):
        turn = (seat - dealer) % 4
        taken = [16 * lap + 4 * turn + n for lap in range(3) for n in range(4)] + [48 + turn]
        places += [135 - n for n in taken]
    return [*places, *range(83, 13, -1), 1, 0, 3, 2, 5, 7, 9, 11, 13, 4, 6, 8, 10, 12]


_TENHOU_PLACES = [_tenhou_places(dealer) for dealer in range(4)]
