"""Makes a game ready for the engine, leaving its own class and instance as they were."""

from functools import cache
from types import MemberDescriptorType
from typing import Any

from paipu.core.loading.game_checks import check_definition
from paipu.core.loading.result_checks import CHECKED_METHODS, checked_method
from paipu.core.loading.subclass_dispatch import SubclassDispatch
from paipu.core.model.dispatch import Dispatch
from paipu.core.model.game import Game

_sound: set[type] = set()


def loaded(game: Game) -> Game:
    """A compiled game as it is; any other as an instance of a subclass that checks its results.

    paipu's own games are typed and tested instead, and pay nothing for the checks.
    """
    kind: type = type(game)
    if kind not in _sound:
        check_definition(game)
        _sound.add(kind)
    if "_dispatch" in vars(kind):
        return game
    checked: Game = object.__new__(_checked_class(kind))
    own = {"__dict__": vars(game), "_given": game, "_dispatch": _dispatch(checked, kind)}
    for name, value in (_slot_values(game) | own).items():
        object.__setattr__(checked, name, value)
    return checked


def as_given(game: Game) -> Game:
    """The instance that `loaded` made this one from."""
    return getattr(game, "_given", game)


def is_same_game(one: Game, other: Game) -> bool:
    """Whether they are of one class, and have equal attributes."""
    one, other = as_given(one), as_given(other)
    alike = type(one) is type(other) and vars(one) == vars(other)
    return alike and _slot_values(one) == _slot_values(other)


def _slot_values(game: Game) -> dict[str, Any]:
    kind: type = type(game)
    return {name: getattr(game, name) for name in _slots(kind) if hasattr(game, name)}


@cache
def _slots(kind: type) -> list[str]:
    members = [item for each in kind.__mro__ for item in vars(each).items()]
    return [name for name, member in members if type(member) is MemberDescriptorType]


@cache
def _checked_class(kind: Any) -> type[Game]:
    def reduce(game: Game, protocol: Any) -> Any:
        given = as_given(game)
        return kind.__reduce_ex__(game, protocol) if given is game else (loaded, (given,))

    members: dict[str, Any] = {"__slots__": ("_given", "_dispatch"), "__reduce_ex__": reduce}
    # The engine caches by game, and a game that is a dataclass could not be hashed.
    members |= {"__eq__": object.__eq__, "__hash__": object.__hash__}
    members |= {name: getattr(kind, name) for name in ("__module__", "__qualname__", "__doc__")}
    for name in _overridden(kind).intersection(CHECKED_METHODS):
        if _takes_self(_definition(kind, name)):
            members[name] = checked_method(kind, name)
    return type(kind.__name__, (kind,), members)


def _dispatch(game: Game, kind: Any) -> Dispatch:
    parent = _compiled_parent(kind)
    if parent is Game:
        return Dispatch(game)
    trusts = _takes_self(_definition(kind, "decide")) and {*parent.event_types} <= {
        *kind.event_types
    }
    return SubclassDispatch(game, parent._dispatch, _overridden(kind), kind if trusts else None)


@cache
def _compiled_parent(kind: type) -> type[Game]:
    """`Game` where there is none."""
    compiled = (each for each in kind.__mro__ if isinstance(vars(each).get("_dispatch"), Dispatch))
    return next(compiled, Game)


@cache
def _overridden(kind: type) -> frozenset[str]:
    parent, names = _compiled_parent(kind), (*CHECKED_METHODS, "apply")
    return frozenset(
        name for name in names if _definition(kind, name) is not _definition(parent, name)
    )


def _definition(kind: type, name: str) -> Any:
    return next(vars(each)[name] for each in kind.__mro__ if name in vars(each))


def _takes_self(method: Any) -> bool:
    return hasattr(method, "__code__")  # which a static method, a partial or a delegate has not
