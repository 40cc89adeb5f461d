"""The bytes of a log's header and frames; `docs/log-format.md` is their specification."""

import struct
from zlib import crc32

import msgpack

from paipu import _limits
from paipu._errors import LogError

FORMAT_VERSION = 1
HEADER: bytes = msgpack.packb(["paipu", FORMAT_VERSION])
MAGIC = HEADER[:-1]

# A frame is the msgpack array [length, checksum of the length, checksum of the body, body].
# Its three numbers are always written as uint32, so the head has a fixed size.
_HEAD = struct.Struct(">HIBIBI")
_ARRAY_THEN_UINT32, _UINT32 = 0x94CE, 0xCE
HEAD_SIZE = _HEAD.size
FRAME_START = _ARRAY_THEN_UINT32.to_bytes(2)


def pack_frame(payload: bytes, count: int) -> bytes:
    """One frame holding `count` msgpack values, given end to end in `payload`."""
    if count < 16:
        body = (0x90 | count).to_bytes(1) + payload
    elif count < 1 << 16:
        body = b"\xdc" + count.to_bytes(2) + payload
    else:
        body = b"\xdd" + count.to_bytes(4) + payload
    size = len(body)
    if size > _limits.FRAME_BYTES:
        raise LogError(f"a frame of {size:,} bytes is over the limit of {_limits.FRAME_BYTES:,}")
    check = crc32(size.to_bytes(4))
    return _HEAD.pack(_ARRAY_THEN_UINT32, size, _UINT32, check, _UINT32, crc32(body)) + body


def read_head(data: bytes, at: int) -> tuple[int, int] | None:
    """The body's length and checksum, if a whole and sound head stands at `at`."""
    if len(data) - at < HEAD_SIZE:
        return None
    start, size, mark, check, next_mark, checksum = _HEAD.unpack_from(data, at)
    if start != _ARRAY_THEN_UINT32 or mark != _UINT32 or next_mark != _UINT32:
        return None
    return (size, checksum) if check == crc32(data[at + 2 : at + 6]) else None


def split_array(body: bytes) -> tuple[bytes, int] | None:
    """The values of a msgpack array, end to end, and their count; `None` if it is no array."""
    kind = body[0] if body else 0
    if 0x90 <= kind <= 0x9F:
        return body[1:], kind & 0x0F
    if kind == 0xDC:
        return body[3:], int.from_bytes(body[1:3])
    if kind == 0xDD:
        return body[5:], int.from_bytes(body[1:5])
    return None


def join_array(payload: bytes, count: int) -> bytes:
    """The inverse of `split_array`."""
    return b"\xdd" + count.to_bytes(4) + payload
