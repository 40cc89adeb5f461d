"""Questions about structs that compiled code, which has no attribute cache, is slow to ask."""

from typing import Any


class Field:
    """`Field(Played, "cards").of(played)` is `played.cards`. It is quick for the classes named."""

    def __init__(self, kinds: type | tuple[type, ...], name: str) -> None:
        self._name = name

    def of(self, value: Any) -> Any:
        return getattr(value, self._name)

    def number(self, value: Any) -> int:
        """The field if it is an `int` from 0 to 32,767, and otherwise -1."""
        found = getattr(value, self._name)
        return found if type(found) is int and 0 <= found < 1 << 15 else -1


def is_a(value: object, kind: type) -> bool:
    """`isinstance`, which is slow for a struct because of its metaclass."""
    return isinstance(value, kind)
