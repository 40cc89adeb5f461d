"""Finds the installed game that a record is of."""

from collections.abc import Iterator
from contextlib import suppress

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model import registry
from paipu.core.model.game import Game
from paipu.formats.results import Misread


def installed_game(name: str, version: object = None) -> Game:
    try:
        game = registry.game(name)
    except PaipuError as error:
        raise Misread(str(error), "unsupported") from None
    if version is not None and version != game.version:
        raise Misread(
            f"it was played under version {quoted(version)} of the {game.name} rules, and the "
            f"installed game has version {game.version}",
            "unsupported",
        )
    return game


def loadable_games() -> Iterator[Game]:
    """A broken plug-in must not stop the records of other games being read."""
    for name in registry.game_names():
        with suppress(PaipuError):
            yield registry.game(name)
