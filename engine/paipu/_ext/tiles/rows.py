"""Tiles in the order in which they were laid down, one byte each.

In a row, a byte is a tile's index. A river is the discards of the whole table, and its bytes also
have the discarder's seat in their two highest bits.
"""


def append_tile(row: bytes, tile: int) -> bytes:
    """The row with `tile` added at its end."""
    return append_discard(row, 0, tile)


def append_discard(river: bytes, seat: int, tile: int) -> bytes:
    """The river with the seat's discard added at its end."""
    if not 0 <= seat < 4:
        raise ValueError("a seat is from 0 to 3")
    if not 0 <= tile < 42:
        raise ValueError("a tile's index is from 0 to 41")
    return river + bytes([seat << 6 | tile])


def discards_of(river: bytes, seat: int) -> bytes:
    """The row of one seat's discards."""
    return bytes([discard & 63 for discard in river if discard >> 6 == seat])
