"""Leaves `Added` fields out of events as they are stored, quickly enough for bulk play.

`added_fields` says what is left out. This does the same by a plan for each class, and encodes a
value that many events share, such as a card, only once.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from paipu.core.model.added_fields import NOTED_EVENTS, array_plan, without_added_defaults

_encode = msgspec.msgpack.Encoder().encode
_PLANS: dict[type, "_Plan | None"] = {}
_SLOTS = 4093
_ENCODED: list[tuple[Any, Any]] = [(None, None)] * _SLOTS  # values with their bytes, by address


class _Plan:
    def __init__(self, kind: type) -> None:
        self.head, self.names, self.nested, self.defaults = array_plan(kind)


def events_to_store(events: Sequence[Any]) -> Sequence[Any]:
    """What to encode in place of a game's events."""
    if not NOTED_EVENTS:
        return events
    return [_shortened(event) if type(event) in NOTED_EVENTS else event for event in events]


def _shortened(value: Any) -> Any:
    plan = _PLANS.get(type(value))
    if plan is None:
        if not isinstance(value, msgspec.Struct) or not value.__struct_config__.array_like:
            return without_added_defaults(value)
        plan = _PLANS[type(value)] = _Plan(type(value))
    items = list(plan.head)
    for name in plan.names:
        items.append(getattr(value, name))
    for default in plan.defaults:
        if type(items[-1]) is not type(default) or items[-1] != default:
            break
        items.pop()
    for place in plan.nested:
        if place < len(items):
            items[place] = _part(items[place])
    return items


def _part(value: Any) -> Any:
    if value is None:
        return None
    if type(value) is tuple:
        return [_part(each) for each in value]
    slot = id(value) % _SLOTS
    known = _ENCODED[slot]
    if known[0] is value:
        return known[1]
    try:
        hash(value)
    except TypeError:  # it could change
        return _shortened(value)
    _ENCODED[slot] = known = value, msgspec.Raw(_encode(_shortened(value)))
    return known[1]
