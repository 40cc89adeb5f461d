"""A finished table's frames, or its notes, as one compressed value."""

import zlib
from collections.abc import Sequence

from msgspec import msgpack

_MOST_BYTES = 64 * 1024 * 1024  # far more than a table can hold
_decode = msgpack.Decoder(list[bytes]).decode


def pack(parts: Sequence[bytes]) -> bytes:
    return zlib.compress(msgpack.encode(parts))


def unpack(packed: bytes | None) -> list[bytes] | None:
    """`None` if it is missing or damaged, which zlib's own checksum shows."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed or b"", _MOST_BYTES)
        return _decode(data) if inflater.eof and not inflater.unused_data else None
    except (zlib.error, ValueError):
        return None
