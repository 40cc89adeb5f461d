"""How one view differs from the one before, so that a long game is not sent whole at each move."""

from collections.abc import Iterator
from typing import Any

import msgspec

from paipu.core.model.events import Action, Event
from paipu.core.model.json_data import to_data

Path = tuple[str | int, ...]
Change = tuple[Path, Any]  # keys and indexes from the top of the view, and the JSON to put there


def changes(old: Any, new: Any) -> list[Change]:
    """`old` is `None` before the first move. A view that is no JSON object goes under `view`."""
    if type(old) is type(new) and _has_fields(new):
        return list(_within(old, new, ()))
    before, after = {} if old is None else _as_object(old), _as_object(new)
    if old is None or before.keys() != after.keys():
        return [((), after)]
    return [((key,), value) for key, value in after.items() if value != before[key]]


def _as_object(view: Any) -> dict[str, Any]:
    data = to_data(view)
    return data if isinstance(data, dict) else {"view": data}


def _within(old: Any, new: Any, path: Path) -> Iterator[Change]:
    """Compares the values themselves, since turning each view into JSON would take far longer."""
    parts: Any
    if type(old) is not type(new):
        parts = None
    elif _has_fields(new):
        parts = zip(new.__struct_fields__, *map(msgspec.structs.astuple, (old, new)), strict=True)
    elif type(new) is tuple and len(new) >= len(old) > 0 and _is_nested(new[0]):
        parts = zip(range(len(old)), old, new, strict=False)
    else:
        parts = None
    if parts is None:
        yield path, to_data(new)
        return
    for key, before, after in parts:
        if type(before) is not type(after) or before != after:
            yield from _within(before, after, (*path, key))
    if type(new) is tuple:
        yield from (((*path, at), to_data(new[at])) for at in range(len(old), len(new)))


def _has_fields(value: Any) -> bool:
    """Whether its JSON is an object of its fields. An action's is its text."""
    return isinstance(value, msgspec.Struct) and not isinstance(value, (Action, Event))


def _is_nested(item: Any) -> bool:
    return type(item) is tuple or _has_fields(item)
