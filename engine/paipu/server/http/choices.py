"""Asks a game what a seat can choose from, and has it read a file that a player has uploaded."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.core.model.game import Game
from paipu.core.model.json_data import to_data
from paipu.core.model.settings import checked_settings
from paipu.server.http import bodies
from paipu.server.http.replies import Choices
from paipu.server.offer import Offer
from paipu.server.refusals import refusing
from paipu.system.notices import reporting_notices

_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,8}\Z")


def choices_for(offer: Offer, name: str, query: bodies.Choices) -> Choices:
    """Rules that are asked for win over fixed ones, since an older table may still have them."""
    with refusing():
        game = offer.game(name)
        asked = {**offer.fixed_rules(name), **(query.rules or {})}
        rules = checked_settings(game.rules_type, asked, "rules")
        if query.file is None:
            return Choices(to_data(game.choices(rules, None)), [])
        return _with_file(game, rules, query.file)


def _with_file(game: Game, rules: Any, file: bodies.PlayerFile) -> Choices:
    """Of the player's name for the file, only a plain suffix reaches the disk."""
    suffix = _SUFFIX.search(file.name)
    notices: list[str] = []
    with TemporaryDirectory() as folder, reporting_notices(notices.append):
        path = Path(folder, "upload" + (suffix[0] if suffix else ""))
        path.write_bytes(file.content)

        def renamed(message: str) -> str:
            return message.replace(printable(str(path)), printable(file.name))

        try:
            found = game.choices(rules, path)
        except PaipuError as error:
            raise PaipuError(renamed(str(error))) from None
    return Choices(to_data(found), [renamed(notice) for notice in notices])
