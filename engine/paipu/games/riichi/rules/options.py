"""The rule options, and the setup that arranges a match or holds someone else's record of one."""

from typing import Annotated, Literal

from msgspec import Meta

from paipu.core.model.events import Settings

MOST_HANDS = 250  # in a setup
MOST_POINTS = 10**7

Seat = Annotated[int, Meta(ge=0, le=3, extra={"seat": True})]
Round = Annotated[int, Meta(ge=0, le=11)]  # 0 is East 1, 4 South 1 and 8 West 1
RoundName = Literal["E1", "E2", "E3", "E4", "S1", "S2", "S3", "S4", "W1", "W2", "W3", "W4"]
Count = Annotated[int, Meta(ge=0, le=1_000)]
Amount = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
Points = tuple[Amount, Amount, Amount, Amount]
BySeat = Annotated[tuple[str | None, ...], Meta(max_length=4)]
YakuHan = tuple[Annotated[int, Meta(ge=0, le=54)], Count]  # a yaku's id, and what it counted
Limit = Literal["mangan", "haneman", "baiman", "sanbaiman", "yakuman"]
DrawKind = Literal[
    "exhausted",
    "nagashi_mangan",
    "nine_terminals",
    "four_winds",
    "four_riichi",
    "four_kans",
    "three_rons",
]
WALL_ENDINGS = ("exhausted", "nagashi_mangan")  # any other draw calls the hand off


class Rules(Settings, frozen=True):
    length: Literal["south", "east", "hand"] = "south"
    red_fives: bool = True
    open_tanyao: bool = True
    variant: Literal["tenhou", "majsoul"] = "tenhou"


class ReportedWin(Settings, frozen=True, omit_defaults=True):
    """What a record says of one win. It makes no claim about a field that is `None`."""

    seat: Seat
    source: Seat  # who gave up the tile; for a tsumo, the winner
    tile: str | None = None
    han: Count | None = None
    fu: Count | None = None
    limit: Limit | None = None
    points: Amount | None = None  # the hand's worth, without honba or sticks
    yaku: Annotated[tuple[YakuHan, ...], Meta(max_length=55)] | None = None
    liable: Seat | None = None
    payments: Points | None = None  # by seat, with honba and the sticks won


class Report(Settings, frozen=True, omit_defaults=True):
    """What a record says of how a hand ended. With no `wins`, it was drawn."""

    wins: Annotated[tuple[ReportedWin, ...], Meta(max_length=3)] = ()
    draw: DrawKind | None = None
    payments: Points | None = None  # of a draw
    hands: BySeat = ()  # the concealed tiles that were shown, a winner's with the winning tile
    contradiction: Annotated[str, Meta(max_length=300)] | None = None  # between its own parts


class Deal(Settings, frozen=True, omit_defaults=True):
    """One hand of a match. Each text of tiles lists the next that are taken, in order."""

    round: Round | RoundName | None = None
    honba: Count | None = None
    sticks: Count | None = None
    points: Points | None = None
    hands: BySeat = ()
    wall: str | None = None
    replacements: str | None = None
    indicators: str | None = None
    ura_indicators: str | None = None
    reported: Report | None = None


class Setup(Deal, frozen=True, omit_defaults=True):
    """The first hand, and any that follow it.

    The first hand's round, honba, sticks and points start the match. Those of a later hand are a
    record's claims, as everything `reported` is: play ignores them, and audit compares them.
    """

    later: Annotated[tuple[Deal, ...], Meta(max_length=MOST_HANDS - 1)] = ()
    source_seed: Annotated[str, Meta(max_length=4_000)] | None = None  # Tenhou's, of every wall
    excerpt: bool = False  # play stops after the last of these hands, if the match has not ended
