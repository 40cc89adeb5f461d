"""The options that several commands share, and how their text is read."""

import locale
import os
import re
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
import typer

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.cli.terminal import console
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Flags, Terminal
from paipu.core.model.settings import checked_settings

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The name of an installed game.")]
Json = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Lang = Annotated[
    str | None, typer.Option("--lang", metavar="en|zh", help="Language; by default the locale's.")
]
Rule = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="Set a rule option; may be repeated."),
]
Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="SEED", help="Any text; the same seed gives the same cards."),
]
Players = Annotated[
    str | None, typer.Option("--players", metavar="A,B,...", help="The players' names, by seat.")
]
Live = Annotated[
    bool, typer.Option("--live", help="Also read a store's games in play, hidden cards and all.")
]
Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="Of the text files; by default, detected."),
]
Jobs = Annotated[int, typer.Option("--jobs", metavar="N", help="Processes to work in.")]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster instead."),
]


def language(given: str | None) -> str:
    """`"en"` or `"zh"`: what `--lang` says, or else the locale."""
    if given is None:
        chinese = _locale_name().lower().startswith(("zh", "chinese"))
        return "zh" if chinese and console.can_show("牌") else "en"
    lang = re.split("[-_.]", given.lower())[0]
    if lang not in ("en", "zh"):
        raise PaipuError(f"--lang is en or zh, not {quoted(given)}")
    return lang


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    return (locale.getlocale()[0] or "") if sys.platform == "win32" else ""


def listed(text: str) -> list[str]:
    """The items between commas of either width."""
    return [item.strip() for item in re.split("[,，、]", text.strip().rstrip(",，、"))]


def seat_number(text: str, names: Sequence[str]) -> int:
    """The seat that `--seat` gives by its number or by its player's name."""
    text = text.strip()
    if text.isdecimal() and len(text) < 4 and int(text) < len(names):
        return int(text)
    if text and text in names:
        return names.index(text)
    raise PaipuError(f"--seat is a number from 0 to {len(names) - 1}, not {quoted(text)}")


def configured(
    game: Game, pairs: list[str] | None, flags: Flags, terminal: Terminal | None = None
) -> tuple[Any, dict[str, Any]]:
    """The rules, and a player's seat options, that `--rule` and the game's own flags ask for."""
    rules, options = (terminal or game.terminal()).configure(flags, rule_options(game, pairs))
    return checked_settings(game.rules_type, rules, "rules"), options


def rule_options(game: Game, pairs: list[str] | None) -> dict[str, Any]:
    """What `--rule` says. A value is JSON, unless the option takes text."""
    kinds = {field.encode_name: field.type for field in msgspec.structs.fields(game.rules_type)}
    rules = {}
    for pair in pairs or ():
        key, equals, text = pair.replace("＝", "=").partition("=")
        if not equals:
            keys = ", ".join(kinds) or "none"
            raise PaipuError(f"--rule takes KEY=VALUE, not {quoted(pair)}; the keys are: {keys}")
        key = key.strip() if key.strip() in kinds else key.strip().replace("-", "_")
        rules[key] = _rule_value(text.strip(), kinds.get(key, str))
    return rules


def _rule_value(text: str, kind: Any) -> Any:
    try:
        return msgspec.to_builtins(msgspec.convert(text, kind, strict=False))
    except (ValueError, TypeError):
        pass
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return text  # for the game to refuse, naming what would do
