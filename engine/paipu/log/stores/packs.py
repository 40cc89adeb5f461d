"""A finished table's frames, or its notes, as one compressed value.

Frames are kept without their heads, whose checksums would not compress. zlib has one of its own.
Each `unpack` gives `None` for a value that is missing or damaged.
"""

import zlib
from collections.abc import Callable, Sequence
from itertools import accumulate
from operator import sub
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, msgpack

from paipu import _limits
from paipu._ext.core.frames import frame_of, sound_frames
from paipu.log.frames import HEAD_SIZE, HEADER
from paipu.log.scanner import Frame

Value = TypeVar("Value")

_MOST_BYTES = 64 * 1024 * 1024  # far more than a table can hold


class _Frames(Struct, frozen=True, array_like=True, gc=False):
    events: Annotated[bytes, Meta(max_length=_limits.GAME_BYTES)]
    frames: list[Annotated[int, Meta(ge=0, le=_limits.GAME_EVENTS)]]  # in each change
    sizes: list[Annotated[int, Meta(ge=0, le=_limits.GAME_BYTES)]]  # of each frame's events
    counts: list[Annotated[int, Meta(ge=0, le=_limits.GAME_EVENTS)]]  # and their number


_decode_notes = msgpack.Decoder(list[bytes]).decode
_decode_frames = msgpack.Decoder(_Frames).decode


def pack_notes(notes: Sequence[bytes]) -> bytes:
    return zlib.compress(msgpack.encode(notes))


def unpack_notes(packed: bytes | None) -> list[bytes] | None:
    return _unpacked(packed, _decode_notes)


def pack_frames(changes: Sequence[bytes]) -> bytes | None:
    """Takes the frames of each change. `None` unless they would come back as they are."""
    log = b"".join(changes)
    frames: list[Frame] = sound_frames(log, len(HEADER), 0, _limits.FRAME_BYTES, Frame)[0]
    starts = {frame.offset: number for number, frame in enumerate(frames)} | {len(log): len(frames)}
    ends = [starts.get(end, -1) for end in accumulate(map(len, changes))]
    events, counts = [frame.payload for frame in frames], [frame.count for frame in frames]
    whole = _Frames(b"".join(events), list(map(sub, ends, [0, *ends])), [*map(len, events)], counts)
    # Any byte that is not in a sound frame of the shortest form makes the log longer than this.
    heads = sum([HEAD_SIZE + (1 if n < 16 else 3 if n < 1 << 16 else 5) for n in counts])
    if not log.startswith(HEADER) or len(log) != len(HEADER) + heads + len(whole.events):
        return None
    return None if -1 in ends else zlib.compress(msgpack.encode(whole))


def unpack_frames(packed: bytes | None) -> list[bytes] | None:
    whole = _sound(packed)
    return None if whole is None else _framed(whole)


def unpack_log(packed: bytes | None) -> bytes | None:
    """The same events in one frame, which is quicker to make and to read."""
    whole = _sound(packed)
    return None if whole is None else HEADER + frame_of(whole.events, sum(whole.counts))


def _framed(whole: _Frames) -> list[bytes]:
    frames, at = [], 0
    for size, count in zip(whole.sizes, whole.counts, strict=True):
        frames.append(frame_of(whole.events[at : (at := at + size)], count))
    changes, at = [], 0
    for count in whole.frames:
        changes.append(b"".join(frames[at : (at := at + count)]))
    return [HEADER + changes[0], *changes[1:]] if changes else []


def _sound(packed: bytes | None) -> _Frames | None:
    whole = _unpacked(packed, _decode_frames)
    if whole is None or sum(whole.sizes) != len(whole.events):
        return None
    fits = sum(whole.frames) == len(whole.sizes) == len(whole.counts)
    return whole if fits and sum(whole.counts) <= _limits.GAME_EVENTS else None


def _unpacked(packed: bytes | None, decode: Callable[[bytes], Value]) -> Value | None:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed or b"", _MOST_BYTES)
        return decode(data) if inflater.eof and not inflater.unused_data else None
    except (zlib.error, ValueError, RecursionError):
        return None
