"""Finds the installed game that a record is of."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from paipu._errors import PaipuError
from paipu.core.model import registry
from paipu.core.model.game import Game
from paipu.formats.results import ReadError


def installed_game(name: str, version: Any = None) -> Game:
    try:
        return registry.game(name, version)
    except PaipuError as error:
        raise ReadError(str(error), "unsupported") from None


def loadable_games() -> Iterator[Game]:
    """A broken plug-in must not stop the records of other games being read."""
    for name in registry.game_names():
        with suppress(PaipuError):
            yield registry.game(name)
