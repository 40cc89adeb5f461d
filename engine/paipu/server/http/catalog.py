"""The installed games, described for a client that knows none of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec

from paipu._errors import PaipuError
from paipu.core.bots import bots_of
from paipu.core.loading import registry
from paipu.core.model.game import Game
from paipu.core.model.settings import read_settings
from paipu.server.host.bots import default_bot
from paipu.server.host.group_commit import logger
from paipu.server.http.replies import GameInfo

Given = TypeVar("Given")
Made = TypeVar("Made")


def installed_games() -> tuple[Game, ...]:
    """The newest version of each game that loads."""
    return tuple(_each_that_works(registry.game, registry.game_names(), str))


def versions_of(newest: Game) -> Iterator[Game]:
    for version in range(newest.version + 1):
        with suppress(PaipuError):
            yield registry.game(newest.name, version)


def described(games: Iterable[Game]) -> list[GameInfo]:
    return list(_each_that_works(_info, games, lambda game: game.name))


def _each_that_works(
    make: Callable[[Given], Made], games: Iterable[Given], name_of: Callable[[Given], str]
) -> Iterator[Made]:
    for game in games:
        try:
            yield make(game)
        except Exception as error:  # a plug-in may raise anything, and must not hide the rest
            logger.warning("the game %r is left out of the lobby: %s", name_of(game), error)


@cache
def _info(game: Game) -> GameInfo:
    return GameInfo(
        name=game.name,
        titles={lang: game.titles.get(lang, game.name) for lang in ("en", "zh")},
        seats=game.seats(read_settings(game.rules_type, "{}", "rules")),
        bots=list(bots_of(game)),
        default_bot=default_bot(game),
        rules=_schema(game.rules_type),
        options=_schema(game.options_type),
        claims=type(game).invites_claims is not Game.invites_claims,
    )


def _schema(kind: type) -> dict[str, Any]:
    """With the object's own properties at the top, not behind a reference."""
    schema = msgspec.json.schema(kind)
    top = schema["$defs"][schema["$ref"].rpartition("/")[2]]
    return {**top, "$defs": schema["$defs"]}
