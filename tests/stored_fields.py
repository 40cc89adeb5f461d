"""What a stored type can hold, and what some values of it do hold, to compare the two."""

import inspect
from functools import cache

import msgspec
import msgspec.inspect as kinds


def possible(kind, *, choices=False):
    """Each struct within a type, and each of its fields that has a default.

    With `choices`, also each value of a field that lists them.
    """
    return set(_possible(kinds.type_info(kind), "", choices))


def _possible(shape, place, choices):
    if isinstance(shape, kinds.StructType):
        yield shape.cls.__name__
        for field in shape.fields:
            name = _name(shape.cls, field.name)
            if not field.required:
                yield name
            yield from _possible(field.type, name, choices)
    elif isinstance(shape, kinds.LiteralType) and choices:
        yield from (f"{place}={value}" for value in shape.values)
    within = [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
    within += [getattr(shape, name) for name in ("type", "item_type") if hasattr(shape, name)]
    for each in within:
        yield from _possible(each, place, choices)


def used(value, place=""):
    """Named as `possible` names them. A field counts only where it lacks its default."""
    if isinstance(value, msgspec.Struct):
        kind = type(value)
        found = {kind.__name__}
        defaults = dict(zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1]))  # noqa: B905
        for field, item in msgspec.structs.asdict(value).items():
            name = _name(kind, field)
            if field in defaults and item != defaults[field]:
                found.add(name)
            found |= used(item, name)
        return found
    if isinstance(value, (tuple, list)):
        return set().union(*[used(item, place) for item in value])
    return {f"{place}={value}"}


@cache
def _name(kind, field):
    """An inherited field is the parent's, so that it need not be shown in each subclass."""
    owner = next(each for each in kind.__mro__ if field in inspect.get_annotations(each))
    return f"{owner.__name__}.{field}"
