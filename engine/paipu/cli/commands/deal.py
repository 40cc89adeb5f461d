"""`paipu deal`."""

from typing import Annotated

import typer

from paipu._errors import PaipuError
from paipu.cli.options.shared import (
    GameName,
    Json,
    Lang,
    Players,
    Rule,
    Seed,
    configured,
    language,
    listed,
)
from paipu.cli.terminal import console
from paipu.core.model import registry
from paipu.core.table import Table


def deal(
    game: GameName,
    players: Players = None,
    seed: Seed = None,
    rule: Rule = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show how the engine holds the cards.")
    ] = False,
    lang: Lang = None,
    as_json: Json = False,
    **flags: str | bool,
) -> None:
    """Shuffle, deal, sort and print the hands."""
    found, lang = registry.game(game), language(lang)
    rules, options = configured(found, rule, flags)
    seats = found.seats(rules)
    names = None if players is None else listed(players)
    if names is not None and len(names) != seats:
        raise PaipuError(f"{game} has {seats} seats, but --players names {len(names)}")
    table = Table(found, players=names, options=[options or None] * seats, rules=rules, seed=seed)
    shown = found.terminal().deal(table.state, table.players, lang, verbose)
    if as_json:
        data = shown.data if isinstance(shown.data, dict) else {"deal": shown.data}
        console.show_json({"game": game, "players": table.players, **data})
    else:
        console.show(shown.picture)
