"""Encodes events as msgspec would, but without their `Added` fields.

A *plan* says how for one class of struct that is stored as an array. It has the struct's tag, if
any, in a tuple; its fields' names; and the defaults of its `Added` fields, from the last.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Raw, msgpack
from msgspec.structs import astuple

Plan = tuple[tuple[Any, ...], tuple[str, ...], tuple[Any, ...]]

_encode = msgpack.Encoder().encode
_SCALARS = frozenset((int, str, bool, type(None)))
_MOST_KEPT = 4096


class EventEncoder:
    """`plan_of` gives `None` for any other class, whose values are left to `otherwise` to encode.

    It keeps the bytes of a value inside an event, if that cannot change. So a card that many
    events share is encoded once.
    """

    def __init__(
        self, plan_of: Callable[[type], Plan | None], otherwise: Callable[[Any], bytes]
    ) -> None:
        self._plan_of, self._otherwise = plan_of, otherwise
        self._kept: dict[int, tuple[Any, Raw]] = {}  # by the value's address

    def encode(self, events: Sequence[Any]) -> bytes:
        """Their msgpack, end to end."""
        return b"".join(map(_encode, map(self._shortened, events)))

    def _shortened(self, value: Any) -> Any:
        plan = self._plan_of(type(value))
        if plan is None:
            return Raw(self._otherwise(value))
        items = astuple(value)
        for default in plan[2]:
            if type(items[-1]) is not type(default) or items[-1] != default:
                break
            items = items[:-1]
        return [each if type(each) in _SCALARS else self._part(each) for each in plan[0] + items]

    def _part(self, value: Any) -> Any:
        if (kept := self._kept.get(id(value))) is not None:
            return kept[1]
        if type(value) is tuple:
            return [each if type(each) in _SCALARS else self._part(each) for each in value]
        encoded = Raw(_encode(self._shortened(value)))
        if _cannot_change(value):
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[id(value)] = value, encoded
        return encoded


def _cannot_change(value: Any) -> bool:
    """An object that is hashed by its address says nothing by being hashable."""
    try:
        hash(value)
    except TypeError:
        return False
    hash_of: object = type(value).__hash__
    return hash_of is not object.__hash__
