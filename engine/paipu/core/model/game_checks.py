"""Checks a game's definition and what its methods return, so both backends treat it alike.

Compiled callers demand real tuples where pure ones take any sequence, and an event that breaks
its own annotations would be written to a log that nothing could read back.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Set
from functools import reduce, wraps
from operator import or_
from types import FunctionType
from typing import Any

import msgspec

from paipu import _limits
from paipu._arguments import checked_number, checked_scores
from paipu._errors import PaipuError
from paipu._words import printable, quoted
from paipu.core.model.events import Action, Event, Settings
from paipu.core.model.game import Game

# A log keeps the name in a msgpack fixstr, and the version in a fixint.
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,30}")
_LAST_VERSION = 127


def check_definition(game: Game) -> None:
    """Raises `PaipuError` unless the game's logs could be written and read back."""
    title = type(game).__name__
    if not isinstance(game.name, str) or not _NAME.fullmatch(game.name):
        raise PaipuError(
            f"{title}.name cannot be {quoted(game.name)}; it is a lower-case letter and up to 30 "
            "more of a-z, 0-9, _ and -"
        )
    checked_number(game.version, f"{title}.version", 1, _LAST_VERSION)
    for field in ("rules_type", "setup_type", "options_type"):
        kind = getattr(game, field)
        if not isinstance(kind, type) or not issubclass(kind, Settings):
            raise PaipuError(f"{title}.{field} must be a subclass of paipu.Settings")
    _check_event_types(f"{title}.event_types", game.event_types)
    if missing := [name for name in _REQUIRED if not overrides(game, name)]:
        raise PaipuError(f"{title} must also define: {', '.join(missing)}")


def overrides(game: Game, method: str) -> bool:
    """Whether some class besides `Game` itself defines the method."""
    return sum(method in vars(kind) for kind in type(game).__mro__) > 1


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
    try:
        msgspec.msgpack.Decoder(reduce(or_, kinds))
    except (TypeError, NameError) as error:
        raise PaipuError(f"{what} has a field that cannot be stored: {error}") from None


def guard_results(kind: type[Game]) -> None:
    """Has the methods whose results the engine relies on return them checked, as tuples.

    This is done when a game is first used, since a compiled `Game` can have no `__init_subclass__`.
    """
    for name, checked in _RESULTS.items():
        method = getattr(kind, name)
        if _needs_a_guard(method):
            setattr(kind, name, _guarded(name, method, checked))


def _needs_a_guard(method: Any) -> bool:
    # paipu's own games are typed and tested instead, and pay nothing for this.
    plain = isinstance(method, FunctionType) and not method.__module__.startswith("paipu.")
    return plain and not hasattr(method, "guarded")


def _guarded(name: str, method: Any, checked: Callable[[Game, Any], Any]) -> Any:
    @wraps(method)
    def guarded(game: Game, *arguments: Any, **keywords: Any) -> Any:
        result = method(game, *arguments, **keywords)
        if hasattr(result, "__next__"):
            result = list(result)  # a generator's own refusal is not a fault in its result
        try:
            return checked(game, result)
        except PaipuError as error:
            raise PaipuError(f"{type(game).__name__}.{name}: {error}") from None

    guarded.guarded = True  # type: ignore[attr-defined]
    return guarded


def _listed(result: Any, what: str) -> tuple[Any, ...]:
    # A set is refused because its order can differ from one run to the next.
    if isinstance(result, (str, bytes, Mapping, Set)) or not isinstance(result, Iterable):
        raise PaipuError(f"it must return a list or tuple of {what}, not {quoted(result)}")
    return tuple(result)


def _seat_count(game: Game, result: Any) -> int:
    return checked_number(result, "the number of seats", 1, _limits.SEATS)


def _seat(seat: Any) -> int:
    return checked_number(seat, "a seat", 0, _limits.SEATS - 1)


def _seats(game: Game, result: Any) -> tuple[int, ...]:
    return tuple([_seat(seat) for seat in _listed(result, "seats")])


def _action(action: Any) -> Action:
    if not isinstance(action, Action):
        raise PaipuError(f"{quoted(action)} is not a paipu.Action")
    return action


def _actions(game: Game, result: Any) -> tuple[Action, ...]:
    return tuple([_action(action) for action in _listed(result, "actions")])


def _parsed(game: Game, result: Any) -> Action:
    return _action(result)


def _named(game: Game, result: Any) -> tuple[int, Action] | None:
    if result is None:
        return None
    if not isinstance(result, (tuple, list)) or len(result) != 2:
        raise PaipuError(f"it must return a seat and an action, or None; not {quoted(result)}")
    return _seat(result[0]), _action(result[1])


def _scores(game: Game, result: Any) -> tuple[int, ...]:
    return checked_scores(_listed(result, "scores by seat"))


def _opening(game: Game, result: Any) -> tuple[Event, ...]:
    return tuple([_as_stored(game, event) for event in _listed(result, "events")])


def _consequences(game: Game, result: Any) -> tuple[Event, ...]:
    events = _opening(game, result)
    if not events:
        raise PaipuError("every action, even a pass, must give an event that names it")
    return events


def _as_stored(game: Game, event: Any) -> Event:
    """The event as a replay will meet it: a list given for a tuple has become one."""
    kind: type[Event] = type(event)
    if kind not in game.event_types:
        raise PaipuError(f"{quoted(event)} is not of a class in event_types")
    try:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(event), type=kind)
    except (ValueError, TypeError, OverflowError) as error:
        problem = re.sub(
            r"`\$\[(\d+)\]",
            lambda place: "`" + kind.__struct_fields__[int(place[1]) - 1],
            printable(str(error)),
        )
        raise PaipuError(f"{kind.__name__} does not fit its annotations: {problem}") from None


_RESULTS: dict[str, Callable[[Game, Any], Any]] = {
    "seats": _seat_count,
    "start": _opening,
    "to_act": _seats,
    "legal": _actions,
    "decide": _consequences,
    "action_of": _named,
    "scores": _scores,
    "parse": _parsed,
}
_REQUIRED = (*_RESULTS, "initial", "apply", "view", "redact", "describe")
