"""Finds the installed game that a record is of."""

from contextlib import suppress
from typing import Any

from paipu._errors import PaipuError
from paipu.core.loading import registry
from paipu.core.model.game import Game
from paipu.formats.results import ReadError


def installed_game(name: str, version: Any = None) -> Game:
    try:
        return registry.game(name, version)
    except PaipuError as error:
        raise ReadError(str(error), "unsupported") from None


def loadable_games() -> list[Game]:
    """Each game comes before its house rules, which inherit its importers.

    A broken plug-in is left out, since it must not stop the records of other games being read.
    """
    games = []
    for name in registry.game_names():
        with suppress(PaipuError):
            games.append(registry.game(name))
    return sorted(games, key=lambda game: len(parents_of(game)))


def parents_of(game: Game) -> set[str]:
    """The names of the other games that this one is a subclass of."""
    return {vars(base).get("name", "") for base in type(game).__mro__} - {game.name, ""}
