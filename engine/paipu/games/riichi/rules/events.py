"""What can happen in a match. A tile is `None` where it is hidden, or a record never shows it."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from paipu.core.model.events import Event
from paipu.games.riichi.rules.options import (
    MOST_HANDS,
    Count,
    DrawKind,
    Round,
    Seat,
    YakuHan,
)
from paipu.games.riichi.tiles import Tile

Claim = Literal["pass", "chi", "pon", "kan", "ron"]
Seats = Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=4)]
Points = tuple[int, int, int, int]  # by seat
Total = Annotated[int, Meta(ge=0, le=100_000)]
Tiles = Annotated[tuple[Tile, ...], Meta(max_length=14)]
Hands = tuple[Tiles, Tiles, Tiles, Tiles]
# The 70 draws in order, then 4 replacements, 5 indicators and 5 ura indicators.
Wall = Annotated[tuple[Tile | None, ...], Meta(min_length=84, max_length=84)]
# Each seat's 13 tiles, and then the wall.
Layout = Annotated[tuple[Tile | None, ...], Meta(min_length=136, max_length=136)]


class Arranged(Event, tag=0, frozen=True):
    """What a setup says of the match as a whole. No seat sees this.

    `layouts` has the tiles of each hand that it lists, or `None` where `source_seed` gives them.
    """

    mismatch: ClassVar[str] = "wrong_deal"
    layouts: Annotated[tuple[Layout | None, ...], Meta(max_length=MOST_HANDS)]
    source_seed: Annotated[bytes, Meta(min_length=2496, max_length=2496)] | None
    excerpt: bool


class Dealt(Event, tag=1, frozen=True):
    """A hand begins, and its first indicator is shown. Seat `round % 4` is the dealer."""

    mismatch: ClassVar[str] = "wrong_deal"
    round: Round
    honba: Total
    sticks: Total
    points: Points
    hands: Hands
    wall: Wall


class Drew(Event, tag=2, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    tile: Tile | None


class DrewReplacement(Event, tag=3, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    tile: Tile | None


class Discarded(Event, tag=4, frozen=True):
    seat: Seat
    tile: Tile
    drawn: bool  # it is the tile just drawn
    from_hand: bool  # the seat drew a like tile and kept it, which no other seat sees
    indicator: Tile | None  # one that an open or added kan left to be shown now


class RiichiDeclared(Event, tag=5, frozen=True):
    """A discard, with the same fields, that is laid sideways."""

    seat: Seat
    tile: Tile
    drawn: bool
    from_hand: bool
    indicator: Tile | None


class RiichiAccepted(Event, tag=6, frozen=True):
    """Nobody won on the riichi's discard, so the seat puts up its stick."""

    seat: Seat


class Asked(Event, tag=7, frozen=True):
    """Who could claim the tile on offer. No seat sees this."""

    seats: Seats


class Answered(Event, tag=8, frozen=True):
    """Seen by that seat alone. `tile` and `red` are those of its action."""

    seat: Seat
    claim: Claim
    tile: Tile | None
    red: bool


class Called(Event, tag=9, frozen=True):
    """The claim that took the discard `tile` from `source`. `own` are the seat's own tiles."""

    seat: Seat
    kind: Literal["chi", "pon", "kan"]
    tile: Tile
    source: Seat
    own: Annotated[tuple[Tile, ...], Meta(min_length=2, max_length=3)]


class KanConcealed(Event, tag=10, frozen=True):
    seat: Seat
    tiles: tuple[Tile, Tile, Tile, Tile]


class KanAdded(Event, tag=11, frozen=True):
    seat: Seat
    tile: Tile


class IndicatorShown(Event, tag=12, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    tile: Tile | None


class TsumoCalled(Event, tag=13, frozen=True):
    seat: Seat


class NineTerminalsCalled(Event, tag=14, frozen=True):
    seat: Seat


class Won(Event, tag=15, frozen=True):
    """`source` gave up the tile, unless it was a tsumo. `hand` is without that tile or melds."""

    mismatch: ClassVar[str] = "wrong_scores"
    seat: Seat
    tile: Tile
    source: Seat | None
    hand: Tiles
    ura_indicators: Annotated[tuple[Tile, ...], Meta(max_length=5)]
    yaku: Annotated[tuple[YakuHan, ...], Meta(max_length=55)]
    han: Count
    fu: Count
    yakuman: Count  # how many; 0 for any other hand, even of 13 han
    points: int  # the hand's worth, without honba or sticks
    liable: Seat | None
    payments: Points  # with honba and the sticks won


class HandDrawn(Event, tag=16, frozen=True):
    """Nobody wins. `hands` are the concealed tiles of those who must show them."""

    mismatch: ClassVar[str] = "wrong_scores"
    kind: DrawKind
    hands: Hands
    payments: Points


class HandEnded(Event, tag=17, frozen=True):
    """The match goes on, once every seat has read the result."""


class ResultRead(Event, tag=18, frozen=True):
    seat: Seat


class MatchEnded(Event, tag=19, frozen=True):
    """The final points, and the result that players quote. An excerpt has no such result."""

    mismatch: ClassVar[str] = "wrong_scores"
    points: Points
    results: Points | None


class WallFilled(Event, tag=20, frozen=True):
    """In a fork of someone else's record, chance supplies the tiles that it never showed."""

    mismatch: ClassVar[str] = "wrong_deal"
    wall: Wall


class DealtTo(Event, tag=21, frozen=True):
    """`Dealt` as one seat sees it. Never stored."""

    seat: Seat | None
    round: Round
    honba: Total
    sticks: Total
    points: Points
    hand: Tiles
    indicator: Tile | None


STORED = (
    Arranged,
    Dealt,
    Drew,
    DrewReplacement,
    Discarded,
    RiichiDeclared,
    RiichiAccepted,
    Asked,
    Answered,
    Called,
    KanConcealed,
    KanAdded,
    IndicatorShown,
    TsumoCalled,
    NineTerminalsCalled,
    Won,
    HandDrawn,
    HandEnded,
    ResultRead,
    MatchEnded,
    WallFilled,
)
