"""The names of a match's hands."""

from typing import get_args

from paipu._words import say
from paipu.games.riichi.rules.options import RoundName
from paipu.pieces.tiles.names import wind_text
from paipu.pieces.tiles.tile import WINDS


def round_number(given: int | str | None) -> int:
    """0 for East 1, which a setup may also write `E1` or leave out."""
    return get_args(RoundName).index(given) if isinstance(given, str) else given or 0


def round_text(number: int, honba: int, lang: str = "en") -> str:
    wind, deal = wind_text(WINDS[number // 4], lang), number % 4 + 1
    repeats = say(lang, f", {honba} honba", f" {honba} 本场") if honba else ""
    return say(lang, f"{wind} {deal}", f"{wind}{deal}局") + repeats


def hand_label(hand: int, number: int, honba: int) -> str:
    """How a finding names a record's hand, which `hand` counts from 1."""
    return f"hand {hand} ({round_text(number, honba)})"
