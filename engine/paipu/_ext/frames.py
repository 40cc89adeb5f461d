"""Reads a run of sound frames; `docs/log-format.md` has their layout.

It stops at anything else, and leaves the scanner to say what that is.
"""

import struct
from collections.abc import Callable
from typing import Any
from zlib import crc32

_HEAD = struct.Struct(">HIBIBI")
_LEADS = {**dict.fromkeys(range(0x90, 0xA0), 1), 0xDC: 3, 0xDD: 5}  # an array's head, in bytes


def sound_frames(
    data: bytes, at: int, base: int, largest: int, make: Callable[[int, bytes, int], Any]
) -> tuple[list[Any], int]:
    """`make(offset, payload, count)` of each sound frame from `at`, and where the last ends."""
    if at < 0:
        raise ValueError("an offset is not negative")
    frames = []
    while len(data) - at > _HEAD.size:
        start, size, mark, check, next_mark, checksum = _HEAD.unpack_from(data, at)
        if (start, mark, next_mark) != (0x94CE, 0xCE, 0xCE) or not 0 < size <= largest:
            break
        body = data[at + _HEAD.size : at + _HEAD.size + size]
        lead = _LEADS.get(body[0], 0)
        count = body[0] & 15 if lead == 1 else int.from_bytes(body[1:lead])
        if len(body) < size or lead > size or not count:
            break
        if crc32(data[at + 2 : at + 6]) != check or crc32(body) != checksum:
            break
        frames.append(make(base + at, body[lead:], count))
        at += _HEAD.size + size
    return frames, at
