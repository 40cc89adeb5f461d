"""What can happen in a hand. A tile is `None` where it is hidden, or a record never shows it."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from paipu.core.model.events import Event
from paipu.games.mahjong.rules.options import Seat
from paipu.pieces.claims import Claim
from paipu.pieces.tiles.tile import Tile

Seats = Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=4)]
Tiles = Annotated[tuple[Tile, ...], Meta(max_length=14)]
Wall = Annotated[tuple[Tile | None, ...], Meta(max_length=144)]
Walls = Annotated[tuple[Wall, ...], Meta(min_length=1, max_length=4)]
FanCount = tuple[Annotated[int, Meta(ge=1, le=82)], Annotated[int, Meta(ge=1, le=8)]]
Origin = tuple[int, Tile] | None  # whose discard made a meld, and which tile that was


class Dealt(Event, tag=0, frozen=True):
    """`walls` holds the one shared wall, or one for each seat, from the front."""

    mismatch: ClassVar[str] = "wrong_deal"
    dealer: Seat
    hands: Annotated[tuple[Tiles, ...], Meta(min_length=2, max_length=4)]
    walls: Walls


class Drew(Event, tag=1, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    tile: Tile | None


class DrewReplacement(Event, tag=2, frozen=True):
    """The draw that follows a kong or a flower."""

    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    tile: Tile | None


class Discarded(Event, tag=3, frozen=True):
    seat: Seat
    tile: Tile


class Asked(Event, tag=4, frozen=True):
    """Who could claim the tile on offer. No seat sees this."""

    seats: Seats


class Answered(Event, tag=5, frozen=True):
    """Seen by that seat alone. `tile` is the lowest of the meld that it wants."""

    seat: Seat
    claim: Claim
    tile: Tile | None


class Melded(Event, tag=6, frozen=True):
    """The claim that took the discard of `source`. `tile` is the lowest of the meld."""

    seat: Seat
    kind: Literal["chow", "pung", "kong"]
    tile: Tile
    source: Seat


class KongConcealed(Event, tag=7, frozen=True):
    seat: Seat
    tile: Tile | None


class KongAdded(Event, tag=8, frozen=True):
    seat: Seat
    tile: Tile


class FlowerShown(Event, tag=9, frozen=True):
    """A flower set aside at once, with no action asked of the seat."""

    seat: Seat
    tile: Tile


class FlowerDeclared(Event, tag=10, frozen=True):
    seat: Seat
    tile: Tile


class Won(Event, tag=11, frozen=True):
    """`source` gave up the tile, unless it was self-drawn. `fans` pairs each id with its count."""

    mismatch: ClassVar[str] = "wrong_scores"
    seat: Seat
    tile: Tile
    source: Seat | None
    total: Annotated[int, Meta(ge=0, le=1000)]
    fans: Annotated[tuple[FanCount, ...], Meta(max_length=82)]


class Exhausted(Event, tag=12, frozen=True):
    """There is no tile to draw, and the hand ends with no winner."""


class WallFilled(Event, tag=13, frozen=True):
    """In a fork of someone else's record, chance supplies the tiles it never showed."""

    mismatch: ClassVar[str] = "wrong_deal"
    walls: Walls


class FlowersCalled(Event, tag=14, frozen=True):
    """Before the first turn, each seat in turn declares any flowers that it likes, and passes.

    Seats with no flower are asked too, so that nobody can tell who holds one back.
    """


class FlowersKept(Event, tag=15, frozen=True):
    seat: Seat


class DealtTo(Event, tag=16, frozen=True):
    """`Dealt` as one seat sees it. Never stored."""

    seat: Seat | None
    dealer: Seat
    hand: Tiles


STORED = (
    Dealt,
    Drew,
    DrewReplacement,
    Discarded,
    Asked,
    Answered,
    Melded,
    KongConcealed,
    KongAdded,
    FlowerShown,
    FlowerDeclared,
    Won,
    Exhausted,
    WallFilled,
    FlowersCalled,
    FlowersKept,
)
