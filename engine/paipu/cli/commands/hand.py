"""`paipu hand`."""

from typing import Annotated

import typer

from paipu._errors import IllegalAction, PaipuError
from paipu.cli.options.shared import GameName, Json, Lang, Rule, configured, language
from paipu.cli.terminal import console
from paipu.core.model import registry


def hand(
    game: GameName,
    typed: Annotated[
        list[str] | None, typer.Argument(metavar="[HAND]", help="In the game's notation.")
    ] = None,
    rule: Rule = None,
    lang: Lang = None,
    as_json: Json = False,
    **flags: str | bool,
) -> None:
    """Show what a hand can play, waits for or scores.

    `paipu hand GAME --help` lists that game's own options too.
    """
    found, lang = registry.game(game), language(lang)
    terminal = found.terminal()
    rules, _ = configured(found, rule, flags, terminal)
    try:
        shown = terminal.hand(" ".join(typed) if typed else None, rules, flags, lang)
    except IllegalAction as refusal:
        raise PaipuError(refusal.reason(lang)) from None
    if as_json:
        data = shown.data if isinstance(shown.data, dict) else {"hand": shown.data}
        console.show_json({"game": found.name, **data})
    else:
        console.show(shown.picture)
