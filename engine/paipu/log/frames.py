"""The bytes of a log's header and frames; `docs/log-format.md` is their specification."""

import msgpack

from paipu import _limits
from paipu._errors import LogError
from paipu._ext.core.frames import frame_of

FORMAT_VERSION = 1
HEADER: bytes = msgpack.packb(["paipu", FORMAT_VERSION])
MAGIC = HEADER[:-1]
HEAD_SIZE = 16
FRAME_START = b"\x94\xce"  # an array of four, and then its first uint32


def pack_frame(payload: bytes, count: int) -> bytes:
    """One frame holding `count` msgpack values, given end to end in `payload`."""
    frame = frame_of(payload, count)
    size = len(frame) - HEAD_SIZE
    if size > _limits.FRAME_BYTES:
        raise LogError(f"a frame of {size:,} bytes is over the limit of {_limits.FRAME_BYTES:,}")
    return frame


def join_array(payload: bytes, count: int) -> bytes:
    """The msgpack array of `count` values, given end to end."""
    return b"\xdd" + count.to_bytes(4) + payload
