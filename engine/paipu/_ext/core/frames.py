"""Packs and reads frames; `docs/log-format.md` has their layout.

Reading stops at anything but a sound frame, and leaves the scanner to say what that is.
"""

import struct
from collections.abc import Callable
from typing import Any
from zlib import crc32

# A frame is the msgpack array [length, checksum of the length, checksum of the body, body].
# Its three numbers are always written as uint32, so the head has a fixed size.
_HEAD = struct.Struct(">HIBIBI")
_ARRAY_THEN_UINT32, _UINT32 = 0x94CE, 0xCE
_LEADS = {**dict.fromkeys(range(0x90, 0xA0), 1), 0xDC: 3, 0xDD: 5}  # an array's head, in bytes


def frame_of(payload: bytes, count: int) -> bytes:
    """One frame holding `count` msgpack values, given end to end in `payload`."""
    if count < 16:
        body = (0x90 + count).to_bytes(1) + payload
    elif count < 1 << 16:
        body = b"\xdc" + count.to_bytes(2) + payload
    else:
        body = b"\xdd" + count.to_bytes(4) + payload
    check = crc32(len(body).to_bytes(4))
    return _HEAD.pack(_ARRAY_THEN_UINT32, len(body), _UINT32, check, _UINT32, crc32(body)) + body


def read_head(data: bytes, at: int) -> tuple[int, int] | None:
    """The body's length and checksum, if a whole and sound head stands at `at`."""
    if at < 0:
        raise ValueError("an offset is not negative")
    if len(data) - at < _HEAD.size:
        return None
    start, size, mark, check, next_mark, checksum = _HEAD.unpack_from(data, at)
    if (start, mark, next_mark) != (_ARRAY_THEN_UINT32, _UINT32, _UINT32):
        return None
    return (size, checksum) if check == crc32(data[at + 2 : at + 6]) else None


def split_array(body: bytes) -> tuple[bytes, int] | None:
    """The values of a msgpack array, end to end, and their count; `None` if it is no array."""
    lead = _LEADS.get(body[0], 0) if body else 0
    if not 0 < lead <= len(body):
        return None
    return body[lead:], body[0] & 15 if lead == 1 else int.from_bytes(body[1:lead])


def sound_frames(
    data: bytes, at: int, base: int, largest: int, make: Callable[[int, bytes, int], Any]
) -> tuple[list[Any], int]:
    """`make(offset, payload, count)` of each sound frame from `at`, and where the last ends."""
    frames = []
    while (head := read_head(data, at)) and head[0] <= largest:
        body = data[at + _HEAD.size : at + _HEAD.size + head[0]]
        values = split_array(body)
        if (len(body), crc32(body)) != head or not values or not values[1]:
            break
        frames.append(make(base + at, *values))
        at += _HEAD.size + len(body)
    return frames, at


def joined_frames(data: bytes, at: int, opening: bytes) -> tuple[bytes, int] | None:
    """The payloads from `at` on as one, and their count.

    `None` unless all of that is sound frames, and no later one begins with `opening`.
    """
    frames, end = sound_frames(data, at, 0, len(data), lambda *frame: frame)
    payloads = [payload for _, payload, _ in frames]
    if not frames or end < len(data) or any(each.startswith(opening) for each in payloads[1:]):
        return None
    return b"".join(payloads), sum(count for _, _, count in frames)
