"""Leaves `Added` fields out of events that are about to be encoded, quickly enough for bulk play.

A *plan* says how for one class of struct that is stored as an array. It has the struct's tag, if
any, in a tuple; its fields' names; the places in the array whose values need shortening too; and
the defaults of its `Added` fields, from the last.
"""

from collections.abc import Callable, Sequence
from typing import Any

Plan = tuple[tuple[Any, ...], tuple[str, ...], tuple[int, ...], tuple[Any, ...]]


class ShortForms:
    """`plan_of` gives `None` for any other class, whose values are left to `otherwise`.

    The kernel gives each value inside an event to `encoded` and keeps the result, if the value
    cannot change. So a card that many events share is encoded once.
    """

    def __init__(
        self,
        plan_of: Callable[[type], Plan | None],
        otherwise: Callable[[Any], Any],
        encoded: Callable[[Any], Any],
    ) -> None:
        self._plan_of, self._otherwise = plan_of, otherwise

    def of_events(self, events: Sequence[Any], kinds: set[type]) -> list[Any]:
        """What to encode in place of the events. Only those of these `kinds` are looked into."""
        return [self._shortened(event) if type(event) in kinds else event for event in events]

    def _shortened(self, value: Any) -> Any:
        if type(value) is tuple:
            return [self._shortened(each) for each in value]
        plan = None if value is None else self._plan_of(type(value))
        if plan is None:
            return self._otherwise(value)
        head, names, nested, defaults = plan
        items = [*head, *[getattr(value, name) for name in names]]
        for default in defaults:
            if type(items[-1]) is not type(default) or items[-1] != default:
                break
            items.pop()
        return [self._shortened(each) if at in nested else each for at, each in enumerate(items)]
