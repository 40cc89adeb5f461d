"""Fields added after a game's release, which at their defaults are left out of what is stored.

That keeps the bytes of every game that does not use them, and with the bytes its id.
"""

from functools import cache, lru_cache
from types import GenericAlias, UnionType
from typing import (
    Annotated,
    Any,
    Final,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from msgspec.structs import FieldInfo, fields

from paipu._data_errors import explain_data_error
from paipu._errors import PaipuError

T = TypeVar("T")

_MARK = "paipu.Added"
Added: TypeAlias = Annotated[T, _MARK]


@lru_cache(maxsize=64)
def any_has_added_fields(kinds: tuple[Any, ...]) -> bool:
    return any(map(has_added_fields, kinds))


@cache
def array_plan(kind: Any) -> Any:
    """For a struct that is stored as an array: what `without_added_defaults` would do to it."""
    if not issubclass(kind, msgspec.Struct) or not kind.__struct_config__.array_like:
        return None
    tag, defaults = kind.__struct_config__.tag, _added_defaults(kind).values()
    return () if tag is None else (tag,), kind.__struct_fields__, tuple(reversed(defaults))


def without_added_defaults(value: Any) -> Any:
    """What to encode in place of `value`."""
    if isinstance(value, (tuple, list, set, frozenset)):
        return [without_added_defaults(item) for item in value]
    if isinstance(value, dict):
        return {key: without_added_defaults(item) for key, item in value.items()}
    if not isinstance(value, msgspec.Struct) or not has_added_fields(type(value)):
        return value
    config, names = value.__struct_config__, value.__struct_encode_fields__
    left_out = unstored_fields(value)
    if not config.array_like:
        left_out |= set(names) - msgspec.to_builtins(value).keys()  # what msgspec itself omits
    stored = {} if config.tag is None else {config.tag_field: config.tag}
    for name, item in zip(names, msgspec.structs.astuple(value), strict=True):
        if name not in left_out:
            stored[name] = without_added_defaults(item)
    return list(stored.values()) if config.array_like else stored


def unstored_fields(value: msgspec.Struct) -> set[str]:
    """The encoded names of the struct's own `Added` fields that are left out."""
    items = dict(zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True))
    names = set()
    for name, default in reversed(_added_defaults(type(value)).items()):
        if _is_same(items[name], default):
            names.add(name)
        elif value.__struct_config__.array_like:
            break  # an array can lose only its last places
    return names


@cache
def has_added_fields(kind: type[msgspec.Struct]) -> bool:
    """Whether the struct has one, or any struct within it. A misplaced one is a `PaipuError`."""
    return _reaches_one(kind, kind.__name__, set())


def _reaches_one(hint: Any, where: str, seen: set[type]) -> bool:
    hint = getattr(hint, "__supertype__", None) or getattr(hint, "__value__", hint)  # an alias
    if _is_added(hint):
        raise PaipuError(f"{where}: Added must be the whole type of a msgspec struct's field")
    found = [_reaches_one(part, where, seen) for part in get_args(hint)]
    kind = get_origin(hint) or hint
    if not isinstance(kind, type) or kind in seen:
        return any(found)
    seen.add(kind)
    if issubclass(kind, msgspec.Struct):
        found.append(bool(_added_defaults(kind)))
        for field in fields(kind):
            found.append(_reaches_one(_unmarked(field.type), f"{kind.__name__}.{field.name}", seen))
    elif hasattr(kind, "__dataclass_fields__") or issubclass(kind, (tuple, dict)):
        for name, part in get_type_hints(kind, include_extras=True).items():
            if _reaches_one(part, f"{kind.__name__}.{name}", set(seen)):
                raise PaipuError(f"{kind.__name__} holds an Added field, so it must be a struct")
    return any(found)


@cache
def _added_defaults(kind: type[msgspec.Struct]) -> dict[str, Any]:
    defaults: dict[str, Any] = {}
    for field in fields(kind):
        where = f"{kind.__name__}.{field.name}"
        if _is_added(field.type):
            defaults[field.encode_name] = _default_of(field, where)
        elif defaults and kind.__struct_config__.array_like:
            raise PaipuError(f"{where} follows an Added field, so it must be Added too")
    return defaults


def _default_of(field: FieldInfo, where: str) -> Any:
    if field.required:
        raise PaipuError(f"{where} is Added, so it needs a default: the old behaviour")
    make = field.default_factory
    default = field.default if make is msgspec.NODEFAULT else make()
    try:
        read = msgspec.msgpack.decode(msgspec.msgpack.encode(default), type=field.type)
    except (TypeError, ValueError) as error:
        problem = explain_data_error(error)
        raise PaipuError(f"{where} is Added, so its default must fit its type: {problem}") from None
    if not _is_same(read, default):
        raise PaipuError(f"{where} is Added, so its default must be {read!r}, not {default!r}")
    return default


def _is_same(one: Any, other: Any) -> bool:
    return type(one) is type(other) and bool(one == other)  # since False == 0


def _is_added(hint: Any) -> bool:
    """`Added[int] | None` counts as `Added[int | None]` does."""
    if get_origin(hint) is Annotated:
        return _MARK in hint.__metadata__
    return get_origin(hint) in (Union, UnionType, Final) and any(map(_is_added, get_args(hint)))


def _unmarked(hint: Any) -> Any:
    """The types of an `Added` field, as one hint to search."""
    if not _is_added(hint):
        return hint
    parts = get_args(hint)[:1] if get_origin(hint) is Annotated else get_args(hint)
    return GenericAlias(tuple, tuple(map(_unmarked, parts)))
