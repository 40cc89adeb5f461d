"""Tiles, melds and hands, drawn in a terminal with Rich."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from paipu._words import say
from paipu.pieces.tiles.hand import MeldKind
from paipu.pieces.tiles.names import meld_brackets

_WIDTH = 80
_COLOURS = {"m": "red", "p": "cyan", "s": "green", "z": "default", "f": "magenta"}
_RED_FIVE = "bold bright_magenta"  # since plain red is the colour of a suit
_HINTS = {
    **{f"{rank}z": hint for rank, hint in enumerate(("E", "S", "W", "N", "Wh", "Gr", "Rd"), 1)},
    **{f"0{suit}": "r5" for suit in "mps"},
}


class Tile(Protocol):
    """A tile of any mahjong. Its text is such as `3m`, or for a red five `0m`."""

    @property
    def name(self) -> str:
        """In Chinese."""


def framed(title: str, status: str, parts: Iterable[RenderableType], legend: str = "") -> Panel:
    """A game's table."""
    return Panel(
        Group(*parts),
        title=Text.assemble((title, "bold"), status),
        title_align="left",
        subtitle=Text(legend, "dim") if legend else None,
        subtitle_align="right",
        width=_WIDTH,
    )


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

    def __init__(
        self, tiles: Sequence[Tile], drawn: Tile | None, lang: str, dora: Collection[Tile] = ()
    ) -> None:
        self.tiles, self.drawn, self.lang, self.dora = tiles, drawn, lang, dora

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
        boxes.add_row(*map(self._face, tiles))
        return boxes

    def _face(self, tile: Tile) -> Text:
        # There is room for two characters, so 赤五万 is 赤万.
        chinese = tile.name if len(tile.name) < 3 else tile.name[::2]
        face = say(self.lang, f"{tile}\n{_HINTS.get(str(tile), '')}", "\n".join(chinese))
        line = " underline" * (tile in self.dora)
        return Text.assemble((face, f"bold {_colour(tile)}{line}"))


def _without(tiles: Iterable[Tile], tile: Tile | None) -> list[Tile]:
    rest = list(tiles)
    if tile is not None:
        rest.remove(tile)
    return rest


def _colour(tile: Tile) -> str:
    rank, suit = tuple(str(tile))
    return _RED_FIVE if rank == "0" else _COLOURS[suit]
