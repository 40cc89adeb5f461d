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


class EventCursor:
    """Goes forward through the events in `stored`, and decodes only those that it is asked for."""

    def __init__(self, decoder: EventDecoder, stored: bytes) -> None:
        self._decoder, self._stored, self._place = decoder, stored, 0
        self._unpacker = _unpacker_of(stored)

    def read_at(self, place: int) -> tuple[Any, Any]:
        """The event at `place`, which is after the last one read, and its name; or `ValueError`."""
        if place < self._place:
            raise ValueError("that event has been passed")
        start = _skip(self._unpacker, place - self._place)
        end = _skip(self._unpacker, 1)
        self._place = place + 1
        (event,), (name,) = self._decoder.read(self._stored[start:end], 1)
        return event, name


def first_event(stored: bytes) -> bytes:
    """The bytes of the first msgpack value; or `ValueError`."""
    return stored[: _skip(_unpacker_of(stored), 1)]


def _unpacker_of(stored: bytes) -> msgpack.Unpacker:
    unpacker = msgpack.Unpacker(max_buffer_size=len(stored) + 1)
    unpacker.feed(stored)
    return unpacker


def _skip(unpacker: msgpack.Unpacker, count: int) -> int:
    """Where the next `count` values end."""
    try:
        for _ in range(count):
            unpacker.skip()
    except msgpack.OutOfData:
        raise ValueError("the events are cut short") from None
    end: int = unpacker.tell()
    return end
