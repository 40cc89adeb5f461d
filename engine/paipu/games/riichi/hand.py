"""A hand that may hold red fives. Making one that cannot exist is an error."""

import re
from collections.abc import Iterable

import msgspec

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import without_tile
from paipu.games.riichi.tiles import (
    FIRST_RED,
    TILES,
    Tile,
    parse_tiles,
    sorted_tiles,
    with_reds_as_zeros,
    write_tiles,
)
from paipu.pieces.tiles import hand as plain
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.hand_notation import split_hand
from paipu.pieces.tiles.names import meld_brackets

_RED_DIGIT = re.compile(r"0(?=[0-9]* ?[mps])", re.IGNORECASE)


class Hand(msgspec.Struct, frozen=True):
    """Thirteen tiles, or fourteen after a draw, with each meld taken as three.

    `counts` and `melds` have red fives as plain ones. `reds` says which fives are red: each is the
    tile, and the place in `melds` of the meld that holds it, or None if it is concealed.
    """

    counts: bytes
    melds: tuple[Meld, ...] = ()
    reds: tuple[tuple[Tile, int | None], ...] = ()

    def __post_init__(self) -> None:
        if type(self.counts) is bytes and any(self.counts[FIRST_RED:]):
            raise PaipuError("riichi has no flowers, and counts have red fives as plain ones")
        plain.Hand(self.counts, self.melds)  # which checks the copies and the size
        if type(self.reds) is not tuple or not all(map(self._has_five_for, self.reds)):
            raise PaipuError(
                "each of reds is a red five, and None or the place of the meld that has such a "
                "five; Hand.parse reads text"
            )
        reds = [red for red, _ in self.reds]
        for red in reds:
            if reds.count(red) > 1:
                raise PaipuError(
                    f"the hand has {reds.count(red)} copies of {red}; "
                    "a set has only one red five in each suit"
                )

    def _has_five_for(self, entry: object) -> bool:
        match entry:
            case tuple([Tile(is_red=True) as red, None]):
                return self.counts[red.kind] > 0
            case tuple([Tile(is_red=True) as red, int(place)]) if 0 <= place < len(self.melds):
                return red.kind.index in self.melds[place].tiles
        return False

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """Reads `23m406p11z [789s] (5555z)`: melds in square brackets, concealed kans in round."""
        text = with_reds_as_zeros(text)
        concealed, melded = split_hand(text)
        reds: list[tuple[Tile, int | None]] = []
        for place, part in [(None, concealed), *enumerate(melded)]:
            reds += sorted([(tile, place) for tile in parse_tiles(part) if tile.is_red])
        hand = plain.Hand.parse(_RED_DIGIT.sub("5", text))
        return cls(hand.counts, hand.melds, tuple(reds))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The concealed tiles in index order, with a red five before the plain ones."""
        kinds = [kind for kind, count in enumerate(self.counts) for _ in range(count)]
        return self._with_reds(kinds, None)

    @property
    def meld_tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """The tiles of each meld, with its red five."""
        return tuple([self._with_reds(meld.tiles, place) for place, meld in enumerate(self.melds)])

    @property
    def size(self) -> int:
        """13 or 14."""
        return sum(self.counts) + 3 * len(self.melds)

    def without(self, tile: Tile | str) -> "Hand":
        """A hand of 14 less one of its concealed tiles."""
        gone = tile if isinstance(tile, Tile) else Tile.parse(tile)
        if gone not in self.tiles:
            raise PaipuError(f"{self} has no concealed {gone}")
        reds = tuple([entry for entry in self.reds if entry != (gone, None)])
        return Hand(without_tile(self.counts, gone.kind), self.melds, reds)

    def _with_reds(self, kinds: Iterable[int], place: int | None) -> tuple[Tile, ...]:
        tiles = [TILES[kind] for kind in kinds]
        for red, where in self.reds:
            if where == place:
                tiles[tiles.index(red.kind)] = red
        return sorted_tiles(tiles)

    def __str__(self) -> str:
        parts = [write_tiles(self.tiles)]
        for meld, tiles in zip(self.melds, self.meld_tiles, strict=True):
            opening, closing = meld_brackets(meld.kind)
            parts.append(opening + write_tiles(tiles) + closing)
        return " ".join(parts)

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"
