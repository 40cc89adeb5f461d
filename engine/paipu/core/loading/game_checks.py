"""Checks a game's definition, before any log is begun with it."""

import re
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from paipu import _limits
from paipu._arguments import checked_number
from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.loading.result_checks import CHECKED_METHODS
from paipu.core.model.added_fields import has_added_fields
from paipu.core.model.events import Event, Settings
from paipu.core.model.game import Game

# A log keeps the name in a msgpack fixstr.
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,30}")
_REQUIRED = (*CHECKED_METHODS, "initial", "apply", "view", "redact", "describe")


def check_definition(game: Game) -> None:
    """Raises `PaipuError` unless the game's logs could be written and read back."""
    title = type(game).__name__
    if not isinstance(game.name, str) or not _NAME.fullmatch(game.name):
        raise PaipuError(
            f"{title}.name cannot be {quoted(game.name)}; it is a lower-case letter and up to 30 "
            "more of a-z, 0-9, _ and -"
        )
    checked_number(game.version, f"{title}.version", 1, _limits.LAST_VERSION)
    for field in ("rules_type", "setup_type", "options_type"):
        kind = getattr(game, field)
        if not isinstance(kind, type) or not issubclass(kind, Settings):
            raise PaipuError(f"{title}.{field} must be a subclass of paipu.Settings")
        has_added_fields(kind)  # which refuses a misplaced one
    _check_event_types(f"{title}.event_types", game.event_types)
    if missing := [name for name in _REQUIRED if not overrides(game, name)]:
        raise PaipuError(f"{title} must also define: {', '.join(missing)}")


def overrides(game: Game, method: str) -> bool:
    """Whether some class besides `Game` itself defines the method."""
    return any(method in vars(kind) for kind in type(game).__mro__ if kind is not Game)


def _check_event_types(what: str, kinds: Any) -> None:
    if not isinstance(kinds, (tuple, list)) or not kinds:
        raise PaipuError(f"{what} must list the events that the game stores")
    by_tag: dict[int, str] = {}
    for kind in kinds:
        if not isinstance(kind, type) or not issubclass(kind, Event):
            raise PaipuError(f"{what} has {quoted(kind)}, which is no subclass of paipu.Event")
        tag, name = kind.__struct_config__.tag, kind.__name__
        if not isinstance(tag, int) or tag < 0:
            raise PaipuError(f"{name} needs a whole number from 0 as its tag: {name}(Event, tag=0)")
        if tag in by_tag:
            raise PaipuError(f"{by_tag[tag]} and {name} both have tag {tag}; give each its own")
        by_tag[tag] = name
    for kind in kinds:
        _check_fields(what, kind)
    try:
        msgspec.msgpack.Decoder(reduce(or_, kinds))
    except TypeError as error:
        advice = "leave their tag_field and array_like as paipu.Event has them"
        raise PaipuError(f"{what} has events that cannot be told apart; {advice}") from error
    for kind in kinds:
        has_added_fields(kind)  # which refuses a misplaced one


def _check_fields(what: str, kind: type[Event]) -> None:
    problem, name = f"{what} has a field that cannot be stored:", kind.__name__
    try:
        for field in msgspec.structs.fields(kind):
            name = f"{kind.__name__}.{field.name}"
            msgspec.msgpack.Decoder(field.type)
    except NameError as error:
        raise PaipuError(f"{problem} {name} names {error.name}, which is not defined") from None
    except TypeError as error:
        advice = "a union may have only one kind of list, of text, of whole number and of dict"
        raise PaipuError(f"{problem} the type of {name} cannot be read back; {advice}") from error
