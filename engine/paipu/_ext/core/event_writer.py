"""Writes events as msgpack, end to end."""

from collections.abc import Sequence
from typing import Any

import msgspec

_encode = msgspec.msgpack.Encoder().encode


def write_events(events: Sequence[Any], start: int) -> bytes:
    """The bytes of `events[start:]`, without the head of the array that would hold them."""
    wanted = events[start:]
    return _encode(wanted)[1 if len(wanted) < 16 else 3 if len(wanted) < 65536 else 5 :]
