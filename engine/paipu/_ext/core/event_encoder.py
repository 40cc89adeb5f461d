"""Encodes events without their `Added` fields, quickly enough for bulk play.

A *plan* says how for one class of struct that is stored as an array. It has the struct's tag, if
any, in a tuple; its fields' names; and the defaults of its `Added` fields, from the last.
"""

from collections.abc import Callable, Sequence
from typing import Any

Plan = tuple[tuple[Any, ...], tuple[str, ...], tuple[Any, ...]]


class EventEncoder:
    """`plan_of` gives `None` for any other class, whose values are left to `otherwise` to encode.

    The kernel keeps the bytes of a value inside an event, if it cannot change. So a card that
    many events share is encoded once.
    """

    def __init__(
        self, plan_of: Callable[[type], Plan | None], otherwise: Callable[[Any], bytes]
    ) -> None:
        self._plan_of, self._otherwise = plan_of, otherwise

    def encode(self, events: Sequence[Any]) -> bytes:
        """Their msgpack, end to end."""
        return b"".join(map(self._encoded, events))

    def _encoded(self, value: Any) -> bytes:
        if type(value) is tuple:
            return _array_head(len(value)) + self.encode(value)
        plan = self._plan_of(type(value))
        if plan is None:
            return self._otherwise(value)
        head, names, defaults = plan
        items = [*head, *[getattr(value, name) for name in names]]
        for default in defaults:
            if type(items[-1]) is not type(default) or items[-1] != default:
                break
            items.pop()
        return _array_head(len(items)) + self.encode(items)


def _array_head(size: int) -> bytes:
    if size < 16:
        return bytes([0x90 + size])
    return b"\xdc" + size.to_bytes(2) if size < 1 << 16 else b"\xdd" + size.to_bytes(4)
