"""Makes plain functions the methods of a game, so that its class is a table of where they lie."""

from collections.abc import Callable
from functools import update_wrapper
from importlib import import_module
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")


class _Delegate:
    """As `staticmethod`, except that `Parent.method(self, ...)` works too."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._method = lambda game, *arguments, **keywords: function(*arguments, **keywords)

    def __set_name__(self, owner: type, name: str) -> None:
        """For `help`: the signature and the docstring that `Game` gives the method."""
        update_wrapper(self._method, getattr(owner.__mro__[1], name))

    def __get__(self, game: object, owner: object) -> Callable[..., Any]:
        return self._method if game is None else self._function


def delegate(function: Callable[P, R]) -> Callable[Concatenate[Any, P], R]:
    """A method that calls `function` with every argument but `self`."""
    return cast(Any, _Delegate(function))  # type: ignore[no-any-return]


def lazy_delegate(place: str) -> Any:
    """The same for `module:function`, imported at the first call so that start-up stays quick."""
    module, _, name = place.partition(":")

    def function(*arguments: Any, **keywords: Any) -> Any:
        return getattr(import_module(module), name)(*arguments, **keywords)

    return _Delegate(function)
