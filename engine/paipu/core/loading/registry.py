"""Finds games by name and version, through the `paipu.games` entry-point group."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from paipu._errors import PaipuError
from paipu._numpy_values import plain
from paipu._words import quoted
from paipu.core.loading.checked_class import as_given, is_same_game, loaded
from paipu.core.model.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_newest: dict[str, Game] = {}
_versions: dict[str, dict[int, Game]] = {}


@cache
def _entry_points() -> "dict[str, EntryPoint]":
    # Imported here because it takes longer to load than the rest of the package.
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="paipu.games")}


def game_names() -> list[str]:
    """The names of the installed games."""
    return sorted({*_entry_points(), *_newest})


def game(name: str | Game, version: int | None = None) -> Game:
    """A game's pure functions: those of its newest version, unless an older one is asked for."""
    found = _newest.get(name) if type(name) is str else None
    if found is None:
        found = _find(plain(name))
    if version is None or (type(version) is int and version == found.version):
        return found
    version = plain(version)
    versions = _versions[found.name] if found is _newest.get(found.name) else _versions_of(found)
    if type(version) is not int or version not in versions:
        raise PaipuError(
            f"version {quoted(version)} of the {found.name} rules is not installed; "
            f"installed are: {', '.join(map(str, sorted(versions)))}"
        )
    return versions[version]


def is_installed(given: Game) -> bool:
    """Whether a log that names this game and version would be read by these very rules."""
    try:
        return is_same_game(game(given.name, given.version), given)
    except PaipuError:
        return False


def _find(name: object) -> Game:
    if isinstance(name, Game):
        return loaded(name)
    if isinstance(name, type) and issubclass(name, Game):
        raise PaipuError(f"a game is a name or an instance, not a class: give {name.__name__}()")
    if not isinstance(name, str) or name not in game_names():
        problem = f"the game {quoted(name)} is not installed"
        if isinstance(name, str) and ":" in name:  # as a bot's class is named
            problem += " (a class needs a paipu.games entry point, in an installed package)"
        raise PaipuError(f"{problem}; installed are: {', '.join(game_names())}")
    if name not in _newest:
        _install_entry_point(name)
    return _newest[name]


def _install_entry_point(name: str) -> None:
    try:
        found = _entry_points()[name].load()()
        if not isinstance(found, Game) or found.name != name:
            raise PaipuError("its entry point must name a paipu.Game with that name")
        _install(found)
    except Exception as error:  # a plug-in's code may raise anything, and must not hide other games
        raise PaipuError(f"the game {name!r} is installed but fails to load: {error}") from error


def _install(given: Game) -> None:
    newest = loaded(given)
    _versions[newest.name] = _versions_of(newest)
    _newest[newest.name] = newest


def _versions_of(newest: Game) -> dict[int, Game]:
    """The game, those that it lists in `earlier`, and those that they list."""
    kind, versions = type(as_given(newest)), {newest.version: newest}
    where, listed = f"{kind.__name__}.earlier", newest.earlier
    if not isinstance(listed, (tuple, list)):
        raise PaipuError(f"{where} must be a tuple of Game classes, not {quoted(listed)}")
    for each in listed:
        if not isinstance(each, type) or not issubclass(each, Game):
            raise PaipuError(f"{where} has {quoted(each)}, which is no subclass of paipu.Game")
        try:
            older = loaded(each())
        except TypeError as error:
            raise PaipuError(f"{where} has {each.__name__}, which fails to load: {error}") from None
        if older.name != newest.name or older.version >= newest.version:
            if "earlier" not in vars(kind):
                continue  # an old version or a house rule inherits its parent's list
            raise PaipuError(
                f"{where} has {each.__name__}, which is version {older.version} of {older.name}; "
                f"it lists only versions of {newest.name} before {newest.version}"
            )
        for number, found in _versions_of(older).items():
            one, other = type(as_given(versions.setdefault(number, found))), type(as_given(found))
            if one is not other:
                both = f"{one.__name__} and {other.__name__}"
                raise PaipuError(f"{where} has two of version {number}: {both}")
    return versions


@contextmanager
def installed(stand_in: Game) -> Iterator[None]:
    """Lets logs of a game with no entry point be read, for the length of the block."""
    name = stand_in.name
    before = _newest.get(name)
    _install(stand_in)
    try:
        yield
    finally:
        del _newest[name], _versions[name]
        if before is not None:
            _install(before)
