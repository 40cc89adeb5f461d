"""Decodes a game's events, each with the action that it names.

Most events are a few bytes long and recur, so the kernel decodes and names those only once. In
Python, finding where each one ends would cost more than that saves.
"""

from collections.abc import Callable
from typing import Any

import msgpack


class EventDecoder:
    """`decode` reads a msgpack array; `share` gives an event's one instance, or `None`."""

    def __init__(
        self,
        decode: Callable[[bytes], tuple[Any, ...]],
        name: Callable[[Any], Any],
        share: Callable[[Any], Any],
    ) -> None:
        self._decode = decode
        self._name = name

    def read(self, stored: bytes, count: int) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
        """The `count` events that lie end to end in `stored`, and their names; or `ValueError`."""
        if not 0 <= count <= len(stored):
            raise ValueError("the events are cut short")
        events = self._decode(b"\xdd" + count.to_bytes(4) + stored)
        return events, tuple(map(self._name, events))


def first_event(stored: bytes) -> bytes:
    """The bytes of the first msgpack value; or `ValueError`."""
    unpacker = msgpack.Unpacker(max_buffer_size=len(stored) + 1)
    unpacker.feed(stored)
    try:
        unpacker.skip()
    except msgpack.OutOfData:
        raise ValueError("the events are cut short") from None
    return stored[: unpacker.tell()]
