"""Tiles, melds and hands, drawn in a terminal with Rich."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Column, Table
from rich.text import Text

from paipu._words import say
from paipu.pieces.tiles.hand import MeldKind
from paipu.pieces.tiles.names import meld_brackets
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND, Tile

_COLOURS = {"m": "red", "p": "cyan", "s": "green", "z": "default", "f": "magenta"}
_HONOURS = ("E", "S", "W", "N", "Rd", "Gr", "Wh")


def tile_picture(tile: Tile, lang: str) -> Text:
    return Text(say(lang, str(tile), tile.name), _colour(tile))


def tiles_picture(tiles: Iterable[Tile], lang: str) -> Text:
    return Text(" ").join(tile_picture(tile, lang) for tile in tiles)


def meld_picture(kind: MeldKind, tiles: Iterable[Tile], lang: str) -> Text:
    """With no tiles, it is a kong that lies face down."""
    opening, closing = meld_brackets(kind)
    return Text.assemble(opening, tiles_picture(tiles, lang) or "? ? ? ?", closing)


def hand_picture(tiles: Iterable[Tile], last: Tile | None, lang: str) -> Text:
    """A hand on one line. `last` is the one of `tiles` that was just drawn or won on."""
    text = tiles_picture(_without(tiles, last), lang)
    return text if last is None else Text.assemble(text, " + ", tile_picture(last, lang))


class Rack:
    """A hand as tiles side by side, or as `hand_picture` draws it where they would not fit."""

    def __init__(self, tiles: Sequence[Tile], drawn: Tile | None, lang: str) -> None:
        self.tiles, self.drawn, self.lang = tiles, drawn, lang

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rest = _without(self.tiles, self.drawn)
        if options.max_width <= 3 * len(rest) + 6:
            yield hand_picture(self.tiles, self.drawn, self.lang)
            return
        row = Table.grid(padding=(0, 1))
        drawn = [] if self.drawn is None else [self._boxes([self.drawn], "yellow")]
        row.add_row(self._boxes(rest, "dim"), *drawn)
        yield row

    def _boxes(self, tiles: Sequence[Tile], border: str) -> Table:
        columns = [Column(width=2) for _ in tiles]
        boxes = Table(*columns, box=box.ROUNDED, show_header=False, padding=0, border_style=border)
        boxes.add_row(*[Text(self._face(tile), f"bold {_colour(tile)}") for tile in tiles])
        return boxes

    def _face(self, tile: Tile) -> str:
        hint = _HONOURS[tile - FIRST_WIND] if FIRST_WIND <= tile < FIRST_FLOWER else ""
        return say(self.lang, f"{tile}\n{hint}", "\n".join(tile.name))


def _without(tiles: Iterable[Tile], tile: Tile | None) -> list[Tile]:
    rest = list(tiles)
    if tile is not None:
        rest.remove(tile)
    return rest


def _colour(tile: Tile) -> str:
    return _COLOURS[str(tile)[1]]
