"""Rules, setups, seat options and meta: from the caller's dicts to the log's JSON, and back."""

import math
import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, TypeVar

import msgspec

from paipu import _limits
from paipu._arguments import storable
from paipu._data_errors import explain_data_error
from paipu._errors import PaipuError
from paipu._numpy_values import plain
from paipu._words import quoted
from paipu.core.model.added_fields import without_added_defaults
from paipu.core.model.events import Settings

S = TypeVar("S", bound=Settings)

# The types of nearly all values, which need no closer look.
_SCALARS = frozenset((str, int, bool, type(None)))
_CONTAINERS = frozenset((dict, list, tuple))

_encode = msgspec.json.Encoder(enc_hook=storable).encode
_to_builtins = partial(msgspec.to_builtins, enc_hook=storable)


def settings_text(kind: type[Settings], given: object, what: str) -> str:
    """The JSON of `given`, with the default of every field filled in unless it is `Added`."""
    text = document_text(given, what, _limits.DOCUMENT_BYTES)
    return _completed(kind, text, what)


def checked_settings(kind: type[S], given: object, what: str) -> S:
    """`given` as a game's log would give it back."""
    settings: S = read_settings(kind, settings_text(kind, given, what), what)
    return settings


@lru_cache(maxsize=64)
def _completed(kind: type[Settings], text: str, what: str) -> str:
    whole = _encode(without_added_defaults(read_settings(kind, text, what)))
    _check_size(whole, what, _limits.DOCUMENT_BYTES)
    return whole.decode()


@lru_cache(maxsize=64)
def read_settings(kind: type[Settings], text: str, what: str) -> Any:
    document = read_document(text, what)
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        raise PaipuError(f"bad {what}: {_explain(kind, document, error)}") from None


def document_text(given: object, what: str, limit: int) -> str:
    """The JSON of a dict of plain values."""
    if isinstance(given, Settings):
        given = _converted(_to_builtins, given, what)
    if not isinstance(given, Mapping):
        raise PaipuError(f"{what} must be a dict, not {quoted(given)}")
    _check_shape(given, what, 1)
    encoded: bytes = _converted(_encode, _with_keys(given), what)
    _check_size(encoded, what, limit)
    return encoded.decode()


def _converted(convert: Callable[[Any], Any], value: object, what: str) -> Any:
    try:
        return convert(value)
    except (PaipuError, TypeError, ValueError, OverflowError) as error:
        problem = explain_data_error(error)
        raise PaipuError(f"{what} must hold only what JSON can: {problem}") from None


def read_document(text: str, what: str) -> dict[str, Any]:
    try:
        document = msgspec.json.decode(text, type=dict[str, Any])
    except RecursionError:
        raise _too_deep(what) from None
    except ValueError as error:
        raise PaipuError(f"bad {what}: {explain_data_error(error)}") from None
    _check_shape(document, what, 1)
    return document


def _with_keys(value: Any) -> Any:
    """A struct that a log stores as an array, such as a card, is given here with its keys."""
    if type(value) in _SCALARS:
        return value
    value = _plain(value)
    if isinstance(value, msgspec.Struct) and value.__struct_config__.array_like:
        return msgspec.structs.asdict(value)
    if _is_mapping(value):
        return {
            key if type(key) is str else plain(key): _with_keys(item) for key, item in value.items()
        }
    return [_with_keys(item) for item in value] if isinstance(value, (list, tuple)) else value


def _plain(value: Any) -> Any:
    return value if type(value) in _CONTAINERS else plain(value)


def _is_mapping(value: Any) -> bool:
    return type(value) is dict if type(value) in _CONTAINERS else isinstance(value, Mapping)


def _check_size(encoded: bytes, what: str, limit: int) -> None:
    if len(encoded) > limit:
        raise PaipuError(f"{what} takes {len(encoded):,} bytes, over the limit of {limit:,}")


def _check_shape(value: object, what: str, depth: int) -> None:
    """Refuses deep nesting, and what JSON would quietly turn into something else."""
    value = _plain(value)
    if _is_mapping(value):
        for key in value:
            if not isinstance(key, str):
                raise PaipuError(f"the keys in {what} must be text, not {quoted(key)}")
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        if depth > _limits.NESTING:
            raise _too_deep(what)
        for item in value:
            if type(item) not in _SCALARS:
                _check_shape(item, what, depth + 1)
    elif isinstance(value, bytes) or (isinstance(value, float) and not math.isfinite(value)):
        raise PaipuError(f"{what} must hold only what JSON can, not {quoted(value)}")


def _too_deep(what: str) -> PaipuError:
    return PaipuError(f"{what} is nested deeper than the limit of {_limits.NESTING}")


def _explain(kind: type[Settings], document: dict[str, Any], error: Exception) -> str:
    """msgspec's complaint, reworded to say what would do."""
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for key in document:
        if key not in fields:
            return f"there is no {quoted(key)}; the keys are: {', '.join(fields) or 'none'}"
    problem = str(error)
    if (place := re.search(r"`\$\.(\w+)`$", problem)) and place[1] in document:
        shape = msgspec.inspect.type_info(fields[place[1]].type)
        if isinstance(shape, msgspec.inspect.Metadata):
            shape = shape.type
        shapes = shape.types if isinstance(shape, msgspec.inspect.UnionType) else (shape,)
        if isinstance(shape, msgspec.inspect.BoolType):
            return f"{place[1]} cannot be {quoted(document[place[1]])}; it is true or false"
        named = [each for each in shapes if isinstance(each, msgspec.inspect.LiteralType)]
        if named and (len(shapes) == 1 or problem.startswith("Invalid enum value")):
            choices = ", ".join(repr(value) for each in named for value in each.values)
            if any(isinstance(each, msgspec.inspect.CollectionType) for each in shapes):
                choices += ", or a list"
            return f"{place[1]} cannot be {quoted(document[place[1]])}; it is one of {choices}"
    return explain_data_error(error)
