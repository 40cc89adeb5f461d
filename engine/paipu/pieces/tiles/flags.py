"""Reads the options that `paipu hand` has in every mahjong."""

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.terminal import Flag, Flags
from paipu.pieces.tiles.tile import WIND_NUMBERS, WINDS, normalized

HAND = ("hand",)
WIN = Flag("win", "The winning tile; else the last one written, of 14.", HAND, "TILE")
SEAT_WIND = Flag("seat-wind", "The player's wind; East unless given.", HAND, "E|S|W|N")
ROUND_WIND = Flag("round-wind", "The prevalent wind; East unless given.", HAND, "E|S|W|N")
LAST_TILE = Flag("last-tile", "The wall is empty.", HAND)

_WINDS = WIND_NUMBERS | {"east": 0, "south": 1, "west": 2, "north": 3}


def wind_in(flags: Flags, name: str, usual: str = "E") -> str:
    number = _WINDS.get(normalized(str(flags.get(name, usual))).lower())
    if number is None:
        raise PaipuError(f"--{name} is E, S, W or N, not {quoted(flags[name])}")
    return WINDS[number]


def count_in(flags: Flags, name: str, most: int) -> int:
    given = str(flags.get(name, "0")).strip()
    if not (given.isdecimal() and len(given) < 10 and int(given) <= most):
        raise PaipuError(f"--{name} is a count from 0 to {most}, not {quoted(given)}")
    return int(given)
