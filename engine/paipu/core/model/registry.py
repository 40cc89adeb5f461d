"""Finds games by name, through the `paipu.games` entry-point group."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.game import Game
from paipu.core.model.game_checks import check_definition, guard_results

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_loaded: dict[str, Game] = {}
_sound: set[type[Game]] = set()


@cache
def _entry_points() -> "dict[str, EntryPoint]":
    # Imported here because it takes longer to load than the rest of the package.
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="paipu.games")}


def game_names() -> list[str]:
    """The names of the installed games."""
    return sorted({*_entry_points(), *_loaded})


def game(name: str | Game) -> Game:
    """A game's pure functions."""
    if type(name) is str and name in _loaded:
        return _loaded[name]
    if isinstance(name, Game):
        return _checked(name)
    if isinstance(name, type) and issubclass(name, Game):
        raise PaipuError(f"a game is a name or an instance, not a class: give {name.__name__}()")
    if isinstance(name, str) and (name in _loaded or name in _entry_points()):
        return _loaded.get(name) or _loaded.setdefault(name, _load(name))
    raise PaipuError(
        f"the game {quoted(name)} is not installed; installed are: {', '.join(game_names())}"
    )


def _load(name: str) -> Game:
    try:
        loaded = _entry_points()[name].load()()
    except Exception as error:
        raise PaipuError(f"the game {name!r} is installed but fails to load: {error}") from error
    if not isinstance(loaded, Game) or loaded.name != name:
        raise PaipuError(f"the entry point {name!r} must name a paipu.Game with that name")
    return _checked(loaded)


def _checked(game: Game) -> Game:
    if type(game) not in _sound:
        check_definition(game)
        guard_results(type(game))
        _sound.add(type(game))
    return game


@contextmanager
def installed(stand_in: Game) -> Iterator[None]:
    """Lets logs of a game with no entry point be read, for the length of the block."""
    before = _loaded.get(stand_in.name)
    _loaded[stand_in.name] = _checked(stand_in)
    try:
        yield
    finally:
        del _loaded[stand_in.name]
        if before is not None:
            _loaded[stand_in.name] = before
