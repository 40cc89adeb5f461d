"""What a seat may ask to do. A call without its tile means the only one of its kind."""

from paipu.core.model.events import Action
from paipu.games.riichi.tiles import RED_OF, TILES, Tile, write_tiles


class Pass(Action, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Discard(Action, frozen=True):
    """Of two like tiles the one just drawn goes, unless `from_hand` says that it stays."""

    tile: Tile
    from_hand: bool = False

    def __str__(self) -> str:
        return f"discard {self.tile}{' from hand' if self.from_hand else ''}"


class DeclareRiichi(Action, frozen=True):
    """Declares riichi with a discard."""

    tile: Tile | None = None
    from_hand: bool = False

    def __str__(self) -> str:
        return _worded("riichi", self.tile) + (" from hand" if self.from_hand else "")


class Chi(Action, frozen=True):
    tile: Tile | None = None  # the lowest of the three, and never a red five
    red: bool = False  # the run's five is red, whoever held it

    def __str__(self) -> str:
        return f"chi {write_tiles(tiles)}" if (tiles := tiles_of_call(self)) else "chi"


class Pon(Action, frozen=True):
    tile: Tile | None = None  # never a red five
    red: bool = False  # one of the three is red

    def __str__(self) -> str:
        tiles = tiles_of_call(self)
        return f"pon {write_tiles(tiles)}" if self.red and tiles else _worded("pon", self.tile)


class Kan(Action, frozen=True):
    """Concealed, added to a pon or made with a discard: the moment says which."""

    tile: Tile | None = None  # never a red five

    def __str__(self) -> str:
        return _worded("kan", self.tile)


class Ron(Action, frozen=True):
    def __str__(self) -> str:
        return "ron"


class Tsumo(Action, frozen=True):
    def __str__(self) -> str:
        return "tsumo"


class NineTerminals(Action, frozen=True):
    """Calls the hand off."""

    def __str__(self) -> str:
        return "nine terminals"


class Next(Action, frozen=True):
    """The seat has read the hand's result. The next hand is dealt once all four have."""

    def __str__(self) -> str:
        return "next"


def tiles_of_call(call: Chi | Pon) -> tuple[Tile, ...]:
    """The three tiles of the meld; none if the call does not name them."""
    lowest = call.tile
    if type(lowest) is not Tile:
        return ()
    tiles = list(TILES[lowest : lowest + 3]) if type(call) is Chi else [lowest] * 3
    for place, tile in enumerate(tiles):
        if call.red and tile in RED_OF:
            tiles[place] = RED_OF[tile]
            break
    return tuple(tiles)


def _worded(verb: str, tile: Tile | None) -> str:
    return verb if tile is None else f"{verb} {tile}"


PASS, RON, TSUMO, NINE_TERMINALS, NEXT = Pass(), Ron(), Tsumo(), NineTerminals(), Next()
DISCARDS = tuple([Discard(tile) for tile in TILES])  # by tile
