"""What can happen in a game. Cards are always listed from high to low."""

from typing import Annotated, ClassVar

from msgspec import Meta

from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.options import Arrangement, Seat
from paipu.pieces.cards.card import Card

Cards = Annotated[tuple[Card, ...], Meta(max_length=54)]
Points = Annotated[int, Meta(ge=0, le=127)]


class Dealt(Event, tag=0, frozen=True):
    """In someone else's record, a hand or the kitty is short of the cards never shown."""

    mismatch: ClassVar[str] = "wrong_deal"
    hands: tuple[Cards, Cards, Cards]
    kitty: Cards
    first: Seat


class BidMade(Event, tag=1, frozen=True):
    seat: Seat
    points: Points


class Passed(Event, tag=2, frozen=True):
    seat: Seat


class LandlordChosen(Event, tag=3, frozen=True):
    seat: Seat
    bid: Points
    kitty: Cards


class Played(Event, tag=4, frozen=True):
    seat: Seat
    cards: Cards


class Stacked(Event, tag=5, frozen=True):
    """The deals that the setup holds ready, should everyone pass. No seat sees this."""

    redeals: tuple[Arrangement, ...]


class DealtTo(Event, tag=6, frozen=True):
    """`Dealt` as one seat sees it. Never stored."""

    seat: Seat | None
    hand: Cards
    first: Seat


STORED = (Dealt, BidMade, Passed, LandlordChosen, Played, Stacked)
