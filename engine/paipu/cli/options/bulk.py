"""What `paipu simulate` and `paipu arena` share: setting bots to play, and logging their games."""

from collections.abc import Sequence
from typing import Any

import click

from paipu._words import say
from paipu.cli.options.bot_seats import look_here_for
from paipu.cli.options.shared import configured, listed
from paipu.cli.terminal import console
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Flags

log_option = click.option("--log", metavar="FILE", help="Add the games to this log.")


def line_up(
    game: Game, bots: str, pairs: Sequence[str], flags: Flags
) -> tuple[list[str], Any, list[Any]]:
    """The bots' names, the rules, and every seat's options."""
    rules, options = configured(game, pairs, flags)
    names = listed(bots)
    look_here_for(names)
    return names, rules, [options or None] * game.seats(rules)


def show_log(log: str | None, lang: str) -> None:
    if log is not None:
        console.line(say(lang, f"Logged in {log}", f"牌谱已写入 {log}"))
