"""Finds each installed game's board: the folder of browser files that `Game.web()` gives."""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from paipu._errors import PaipuError
from paipu.core.loading import registry
from paipu.core.loading.checked_class import as_given
from paipu.core.model.game import Game
from paipu.server.http.catalog import versions_of
from paipu.server.http.web_files import File, read_folder

logger = logging.getLogger("paipu.server")

# What the client loads from a board, and what it does without each.
_PARTS = {
    "lobby.js": "it gets a plain entry in the lobby",
    "table.js": "it gets the plain table",
    "style.css": "it gets no styles of its own",
}
# Overriding one of these may change what is dealt, or what a seat is shown of it.
_DEALING = {"seats", "initial", "start", "decide", "apply", "view", "redact"}
_DEALING |= {"event_types", "rules_type", "setup_type", "options_type"}
_CANNOT_CHANGE_THE_DEAL = vars(Game).keys() - _DEALING


class Lineage(Struct, frozen=True):
    """How a game's rules stand to those that its board, and so its dealer, was written for."""

    version: int | None  # of the board's own game: the one that these rules are, or inherit from
    same_deal: bool  # they override nothing of that version which could change the deal
    same_events: bool


class Board(Struct, frozen=True):
    folder: Path
    files: dict[str, File]
    lineage: Lineage


def board_index() -> dict[str, dict[int, Any]]:
    """What the client needs in order to load each board, by the game's name and version."""
    index: dict[str, dict[int, Any]] = {}
    for game in _installed_versions():
        if board := board_of(game):
            newest = board_of(registry.game(game.name))
            shared = newest is not None and newest.folder == board.folder
            index.setdefault(game.name, {})[game.version] = {
                "path": game.name if shared else f"{game.name}@{game.version}",
                "parts": [part for part in (*_PARTS, "lobby.css") if part in board.files],
                "lineage": board.lineage,
            }
    return index


def board_files(path: str) -> dict[str, File]:
    """The files under `games/NAME/`, or for an older version under `games/NAME@VERSION/`."""
    name, at, version = path.partition("@")
    try:
        board = board_of(registry.game(name, int(version) if at else None))
    except (PaipuError, ValueError):
        return {}
    return board.files if board else {}


def has_table(game: Game) -> bool:
    board = board_of(game)
    return board is not None and "table.js" in board.files


@cache
def board_of(game: Game) -> Board | None:
    """A fault in a game's board is logged once, and leaves that game with the plain table."""
    title = f"the game {game.name!r} (version {game.version})"
    try:
        folder = _folder(game.web())
        if folder is None:
            return None
        files, left_out = read_folder(folder)
        lineage = _lineage(as_given(game), folder)
    except Exception as error:  # web() is a plug-in's code, and may raise anything
        logger.warning("%s gets the plain table, since its web() fails: %s", title, error)
        return None
    for part in sorted(_PARTS.keys() - files.keys()):
        logger.warning("%s has no %s in %s, so %s", title, part, folder, _PARTS[part])
    for name, reason in left_out.items():
        logger.warning("%s: %s is not served, since %s", title, folder / name, reason)
    return Board(folder, files, lineage)


def _installed_versions() -> Iterator[Game]:
    """Leaves out a game that fails to load, which the catalog reports."""
    for name in registry.game_names():
        with suppress(PaipuError):
            yield from versions_of(registry.game(name))


def _folder(given: object) -> Path | None:
    if given is None:
        return None
    if not isinstance(given, (str, os.PathLike)):
        raise PaipuError(f"it gives {given!r}, and not a folder's path or None")
    folder = Path(given).resolve()
    if not folder.is_dir():
        raise PaipuError(f"there is no folder {folder}; is it listed in the package's data?")
    # A wrong path, such as "", must not publish whatever scripts and JSON happen to lie there.
    if not any((folder / part).is_file() for part in _PARTS):
        raise PaipuError(f"{folder} has none of {', '.join(_PARTS)}")
    return folder


def _lineage(game: Game, folder: Path) -> Lineage:
    classes: tuple[Any, ...] = type(game).__mro__
    owner = next((each for each in reversed(classes) if _gives(each, game, folder)), type(game))
    # A class that keeps the owner's name claims to be that very game, in the version that it names.
    name = getattr(owner, "name", None)
    parent = next(each for each in classes if getattr(each, "name", None) == name)
    added = {member for each in classes if each not in parent.__mro__ for member in vars(each)}
    return Lineage(
        getattr(parent, "version", None),
        all(map(_cannot_change_the_deal, added)),
        tuple(game.event_types) == tuple(getattr(owner, "event_types", ())),
    )


def _gives(kind: Any, game: Game, folder: Path) -> bool:
    given = vars(kind)["web"].__get__(game, kind)() if "web" in vars(kind) else None
    return given is not None and Path(given).resolve() == folder


def _cannot_change_the_deal(member: str) -> bool:
    """A member that `Game` lacks may be a constant or a helper that the parent deals with."""
    return member in _CANNOT_CHANGE_THE_DEAL or (member.startswith("__") and member != "__init__")
