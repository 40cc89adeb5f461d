"""The installed games, described for a client that knows none of them."""

from functools import cache
from typing import Any

import msgspec

from paipu.core.bots import bots_of
from paipu.core.loading import registry
from paipu.core.model.game import Game
from paipu.core.model.settings import read_settings
from paipu.server.host.bots import default_bot
from paipu.server.host.group_commit import logger


def installed_games() -> list[dict[str, Any]]:
    described = [_of_name(name) for name in registry.game_names()]
    return [game for game in described if game is not None]


def _of_name(name: str) -> dict[str, Any] | None:
    try:
        return _described(registry.game(name))
    except Exception as error:  # a plug-in's code may raise anything, and must not hide the rest
        logger.warning("the game %r is left out of the lobby: %s", name, error)
        return None


@cache
def _described(game: Game) -> dict[str, Any]:
    return {
        "name": game.name,
        "titles": {lang: game.titles.get(lang, game.name) for lang in ("en", "zh")},
        "seats": game.seats(read_settings(game.rules_type, "{}", "rules")),
        "bots": list(bots_of(game)),
        "default_bot": default_bot(game),
        "rules": _schema(game.rules_type),
        "options": _schema(game.options_type),
        "claims": type(game).invites_claims is not Game.invites_claims,
    }


def _schema(kind: type) -> dict[str, Any]:
    """With the object's own properties at the top, not behind a reference."""
    schema = msgspec.json.schema(kind)
    top = schema["$defs"][schema["$ref"].rpartition("/")[2]]
    return {**top, "$defs": schema["$defs"]}
