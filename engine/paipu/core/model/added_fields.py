"""Fields added after a game's release, which at their defaults are left out of what is stored.

That keeps the bytes of every game that does not use them, and with the bytes its id.
"""

from collections.abc import Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeAlias, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec.structs import fields

from paipu._errors import PaipuError

T = TypeVar("T")

_MARK = "paipu.Added"
Added: TypeAlias = Annotated[T, _MARK]

_EVENTS_WITH_ADDED_FIELDS: set[type] = set()


def note_event_type(kind: type[msgspec.Struct]) -> None:
    """Each stored event's class is noted as its game is loaded, to spare a search of each event."""
    if has_added_fields(kind):
        _EVENTS_WITH_ADDED_FIELDS.add(kind)


def events_to_store(events: Sequence[Any]) -> Sequence[Any]:
    """`without_added_defaults` for a game's events."""
    noted = _EVENTS_WITH_ADDED_FIELDS
    if not noted or noted.isdisjoint(map(type, events)):
        return events
    return [without_added_defaults(event) if type(event) in noted else event for event in events]


def without_added_defaults(value: Any) -> Any:
    """What to encode in place of `value`."""
    if isinstance(value, (tuple, list)):
        return [without_added_defaults(item) for item in value]
    if isinstance(value, dict):
        return {key: without_added_defaults(item) for key, item in value.items()}
    if not isinstance(value, msgspec.Struct) or not has_added_fields(type(value)):
        return value
    config, names = value.__struct_config__, value.__struct_encode_fields__
    items = dict(zip(names, msgspec.structs.astuple(value), strict=True))
    for name, default in reversed(_added_defaults(type(value)).items()):
        if type(items[name]) is type(default) and items[name] == default:
            del items[name]
        elif config.array_like:
            break  # an array can lose only its last places
    stored = {} if config.tag is None else {config.tag_field: config.tag}
    stored |= without_added_defaults(items)
    return list(stored.values()) if config.array_like else stored


@cache
def has_added_fields(kind: type[msgspec.Struct]) -> bool:
    """Whether the struct has one, or any struct within it. A misplaced one is a `PaipuError`."""
    within = {kind}
    _find_structs(kind, within)
    return sum(len(_added_defaults(each)) for each in within) > 0


def _find_structs(hint: Any, found: set[type[msgspec.Struct]]) -> None:
    is_struct = isinstance(hint, type) and issubclass(hint, msgspec.Struct)
    for part in [field.type for field in fields(hint)] if is_struct else get_args(hint):
        if isinstance(part, type) and issubclass(part, msgspec.Struct):
            if part in found:
                continue
            found.add(part)
        _find_structs(part, found)


@cache
def _added_defaults(kind: type[msgspec.Struct]) -> dict[str, Any]:
    defaults: dict[str, Any] = {}
    for field in fields(kind):
        where = f"{kind.__name__}.{field.name}"
        if _is_added(field.type):
            if field.required:
                raise PaipuError(f"{where} is Added, so it needs a default: the old behaviour")
            make = field.default_factory
            defaults[field.encode_name] = field.default if make is msgspec.NODEFAULT else make()
        elif defaults and kind.__struct_config__.array_like:
            raise PaipuError(f"{where} follows an Added field, so it must be Added too")
    return defaults


def _is_added(hint: Any) -> bool:
    """`Added[int] | None` counts as `Added[int | None]` does."""
    if get_origin(hint) is Annotated:
        return _MARK in hint.__metadata__
    return get_origin(hint) in (Union, UnionType) and any(map(_is_added, get_args(hint)))
