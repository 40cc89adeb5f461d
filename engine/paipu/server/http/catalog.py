"""The games on offer, described for a client that knows none of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from paipu._errors import PaipuError
from paipu.core.bots import bots_of
from paipu.core.loading import registry
from paipu.core.model.game import Game
from paipu.core.model.settings import checked_settings, read_settings
from paipu.server.host.bots import default_bot
from paipu.server.host.group_commit import logger
from paipu.server.http.replies import GameInfo
from paipu.server.offer import Offer

Given = TypeVar("Given")
Made = TypeVar("Made")


def offered_games(offer: Offer) -> tuple[Game, ...]:
    """The newest version of each game that loads."""
    return tuple(_each_that_works(registry.game, offer.game_names(), str))


def versions_of(newest: Game) -> Iterator[Game]:
    for version in range(newest.version + 1):
        with suppress(PaipuError):
            yield registry.game(newest.name, version)


def described(games: Iterable[Game], offer: Offer) -> list[GameInfo]:
    return list(_each_that_works(partial(_offered, offer), games, lambda game: game.name))


def _offered(offer: Offer, game: Game) -> GameInfo:
    """With the operator's bots, and with one choice for each rule option that is fixed."""
    info, fixed = _info(game), offer.fixed_rules(game.name)
    if fixed:
        only = {key: {"enum": [value], "default": value} for key, value in fixed.items()}
        rules = info.rules | {"properties": info.rules["properties"] | only}
        seats = game.seats(checked_settings(game.rules_type, fixed, "rules"))
        info = replace(info, rules=rules, seats=seats)
    return replace(info, bots=offer.bot_names(game))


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
