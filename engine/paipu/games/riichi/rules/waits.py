# cython: cdivision=True, wraparound=False
"""What a hand waits on, and when it is furiten."""

from paipu._ext.tiles.counts import fours_held
from paipu._ext.tiles.shapes import shape_waits
from paipu.games.riichi.rules.state import State
from paipu.games.riichi.tiles import KIND_OF

_BITS = tuple([1 << kind for kind in KIND_OF])  # by tile


def waits_of(kinds: bytes) -> int:
    """A bit for each kind that completes the concealed tiles, unless they hold all four of it."""
    waits = shape_waits(kinds, 0)
    if waits:
        for kind in fours_held(kinds):
            waits -= waits & _BITS[kind]
    return waits


def is_wait(waits: int, tile: int) -> bool:
    return waits != 0 and waits >> KIND_OF[tile] & 1 == 1


def has_discarded_a_wait(state: State, seat: int, waits: int) -> bool:
    return any([is_wait(waits, tile) for tile in state.discards(seat)])


def is_furiten(state: State, seat: int) -> bool:
    return state.let_pass[seat] or has_discarded_a_wait(state, seat, state.waits[seat])
