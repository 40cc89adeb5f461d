"""Makes a game ready for the engine, leaving its own class and instance as they were."""

import copy
from functools import cache, cached_property
from types import MemberDescriptorType
from typing import Any

from paipu.core.loading.game_checks import check_definition
from paipu.core.loading.result_checks import CHECKED_METHODS, checked_method
from paipu.core.loading.subclass_dispatch import SubclassDispatch
from paipu.core.model.dispatch import Dispatch
from paipu.core.model.game import Game

_sound: set[type] = set()


def _stand_in() -> type:
    """The first base of a subclass that `loaded` makes, whose instances stand for the given game.

    An author may subclass that in turn, as `type(paipu.game(name))`, so each has a base of its own.
    """

    class StandIn:
        __slots__ = ()

        def __init_subclass__(cls, **keywords: Any) -> None:
            if StandIn not in cls.__bases__:  # the author's own hook is not told of paipu's class
                super().__init_subclass__(**keywords)

        def __new__(cls, *arguments: Any, **keywords: Any) -> Any:
            if StandIn in cls.__bases__:
                return cls.__bases__[1](*arguments, **keywords)
            return object.__new__(cls)

        def __reduce_ex__(self, protocol: Any) -> Any:
            given = as_given(self)
            return super().__reduce_ex__(protocol) if given is self else (_loaded_copy, (given,))

        def __eq__(self, other: object) -> bool:
            return as_given(self) is as_given(other)

        def __hash__(self) -> int:
            return object.__hash__(as_given(self))  # the engine caches by game, even a dataclass

    return StandIn


def loaded(game: Game) -> Game:
    """A compiled game as it is; any other as an instance of a subclass that checks its results.

    paipu's own games are typed and tested instead, and pay nothing for the checks.
    """
    kind: Any = type(game)
    if "_paipu_given" in vars(kind):
        return game
    if kind not in _sound:
        check_definition(game)
        _sound.add(kind)
    if _is_compiled(kind) and not vars(game):
        return game
    parent = _compiled_parent(kind)
    overridden = _overridden(game, parent, (*CHECKED_METHODS, "apply"))
    checked: Game = object.__new__(_checked_class(kind, overridden))
    dispatch = Dispatch(checked)
    if parent is not Game:
        plain = "decide" not in vars(game) and _takes_self(_definition(kind, "decide"))
        trusts = plain and set(parent.event_types) <= set(game.event_types)
        unchecked = kind if trusts else None
        dispatch = SubclassDispatch(checked, parent._paipu_dispatch, overridden, unchecked)
    own = {"__dict__": vars(game), "_paipu_given": game, "_paipu_dispatch": dispatch}
    for name, value in (_slot_values(game) | own).items():
        object.__setattr__(checked, name, value)
    return checked


def as_given(game: Any) -> Any:
    """The instance that `loaded` made this one from."""
    return getattr(game, "_paipu_given", game)


def keeps_compiled(game: Game, names: tuple[str, ...]) -> bool:
    """Whether it is a compiled game, or a subclass of one that overrides none of these methods."""
    given = as_given(game)
    parent = _compiled_parent(type(given))
    return parent is not Game and not _overridden(given, parent, names)


def is_same_game(one: Game, other: Game) -> bool:
    """Whether they are of one class, and have attributes that pickle alike."""
    import pickle

    one, other = as_given(one), as_given(other)
    try:
        return one is other or (
            type(one) is type(other)
            and pickle.dumps(_attributes(one)) == pickle.dumps(_attributes(other))
        )
    except Exception:  # an attribute that cannot be pickled may still be equal
        return (_attributes(one) == _attributes(other)) is True


def _attributes(game: Game) -> list[tuple[str, Any]]:
    """Without what a cached property has worked out, which depends on what has been played."""
    held, kind = vars(game) | _slot_values(game), type(game)
    names = [name for name in held if not isinstance(getattr(kind, name, None), cached_property)]
    return [(name, held[name]) for name in sorted(names)]


def _loaded_copy(given: Game) -> Game:
    return loaded(copy.copy(given))


def _slot_values(game: Game) -> dict[str, Any]:
    kind: type = type(game)
    return {name: getattr(game, name) for name in _slots(kind) if hasattr(game, name)}


@cache
def _slots(kind: type) -> list[str]:
    members = [item for each in kind.__mro__ for item in vars(each).items()]
    return [name for name, member in members if type(member) is MemberDescriptorType]


@cache
def _checked_class(kind: Any, overridden: frozenset[str]) -> type[Game]:
    members = {name: getattr(kind, name) for name in ("__module__", "__qualname__", "__doc__")}
    members["__slots__"] = ("_paipu_given", "_paipu_dispatch")
    for name in overridden.intersection(CHECKED_METHODS):
        if _takes_self(_definition(kind, name)):
            members[name] = checked_method(kind, name)
    return type(kind.__name__, (_stand_in(), kind), members)


def _is_compiled(kind: type) -> bool:
    return isinstance(vars(kind).get("_paipu_dispatch"), Dispatch)


def _compiled_parent(kind: type) -> type[Game]:
    return next((each for each in kind.__mro__ if _is_compiled(each)), Game)


def _overridden(game: Game, parent: type, names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(
        name
        for name in names
        if name in vars(game) or _definition(type(game), name) is not _definition(parent, name)
    )


def _definition(kind: type, name: str) -> Any:
    return next(vars(each)[name] for each in kind.__mro__ if name in vars(each))


def _takes_self(method: Any) -> bool:
    return hasattr(method, "__code__")  # which a static method, a partial or a delegate has not
