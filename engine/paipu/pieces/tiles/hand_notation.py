"""Splits a hand's text into concealed tiles and melds, as paipu or an MCR calculator writes it."""

import re
from typing import NamedTuple

from paipu._errors import PaipuError
from paipu.pieces.tiles.tile import (
    Tile,
    has_honour_letters,
    is_in_botzone_names,
    normalized,
    parse_tiles,
    write_tiles,
)
from paipu.system.notices import notify

_BRACKETS = re.compile(r"\[[^][()]*\]|\([^][()]*\)")
# The calculators end a meld with whose tile it took: `[123p,3]`, or `[123p3]`.
_SOURCE = re.compile(r"(?: ?, ?|(?<=[A-Za-z]))([0-9]) ?$")
_RED_OR_WHITE_AS_Z = re.compile(r"[57][0-9]* ?[zZ]")


class WrittenMeld(NamedTuple):
    tiles: tuple[Tile, ...]
    concealed: bool


def read_hand(text: str) -> tuple[tuple[Tile, ...], list[WrittenMeld]]:
    """The concealed tiles in the order written, and what each pair of brackets holds."""
    text = normalized(text)
    concealed = _BRACKETS.sub(",", text)
    _check_outside_melds(concealed)
    brackets = list(_BRACKETS.finditer(text))
    parts = [_without_source(found[0]) for found in brackets]
    as_calculators = has_honour_letters(concealed) or any(
        source or has_honour_letters(inside) for inside, source in parts
    )
    if as_calculators and _RED_OR_WHITE_AS_Z.search(text):
        raise PaipuError(
            "5z and 7z are ambiguous in a calculator's notation: there 5z is the red dragon, and "
            "in paipu's it is the white; write C for red and P for white"
        )
    melds = []
    for found, (inside, source) in zip(brackets, parts, strict=True):
        tiles = parse_tiles(inside)
        hidden = found[0][0] == "("
        if source:
            _check_source(tiles, source)
        elif not hidden and len(tiles) == 4 and len(set(tiles)) == 1:
            hidden = _is_concealed_kong(tiles, found, as_calculators)
        melds.append(WrittenMeld(tiles, hidden))
    return parse_tiles(concealed), melds


def split_hand(text: str) -> tuple[str, list[str]]:
    """The text of the concealed tiles, and that of each meld's."""
    text = normalized(text)
    concealed = _BRACKETS.sub(",", text)
    _check_outside_melds(concealed)
    return concealed, [_without_source(bracketed)[0] for bracketed in _BRACKETS.findall(text)]


def last_tile_written(text: str) -> Tile:
    """Of the concealed tiles. In a hand of 14, it is the one just drawn or claimed."""
    return parse_tiles(_BRACKETS.sub(",", normalized(text)))[-1]


def _check_outside_melds(text: str) -> None:
    if bracket := re.search(r"[][()]", text):
        raise PaipuError(
            f"the hand has an unmatched {bracket[0]!r}; write melds as [789s] or (5555z)"
        )
    if "|" in text:
        raise PaipuError(
            "what follows | says how the hand was won, which is no part of a hand; "
            "leave it out, and give it to score as keywords"
        )


def _without_source(bracketed: str) -> tuple[str, str]:
    inside = bracketed[1:-1]
    source = _SOURCE.search(inside)
    if source is None or bracketed[0] == "(" or is_in_botzone_names(inside):
        return inside, ""
    return inside[: source.start()], source[1]


def _check_source(tiles: tuple[Tile, ...], source: str) -> None:
    if source not in ("123567" if len(tiles) == 4 else "123"):
        raise PaipuError(
            f"[{write_tiles(tiles)},{source}] cannot end in {source}: the number says whose tile "
            "was taken, and is 1, 2 or 3, or for a tile added to a pung 5, 6 or 7"
        )


def _is_concealed_kong(tiles: tuple[Tile, ...], found: re.Match[str], as_calculators: bool) -> bool:
    """Four alike in square brackets, with no number: melded to paipu, concealed to calculators."""
    kong = write_tiles(tiles)
    advice = f"write ({kong}) for a concealed kong, or [{kong},1] for a melded one"
    if as_calculators and "(" in found.string:
        raise PaipuError(
            f"[{kong}] is ambiguous in a hand that mixes round brackets with a calculator's "
            f"notation; {advice}"
        )
    # paipu writes a space before each meld, so this one may have been pasted from a calculator.
    if not as_calculators and not found.string.endswith(" ", 0, found.start()):
        notify(
            f"[{kong}] is read as a melded kong, though calculators mean a concealed one; {advice}"
        )
    return as_calculators
