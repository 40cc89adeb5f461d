"""What can also happen under house rules."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.events import Cards
from paipu.games.doudizhu.rules.options import Seat

Factor = Literal[1, 2, 4]
Rank = Literal["3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A", "2"]


class Called(Event, tag=7, frozen=True):
    seat: Seat


class Robbed(Event, tag=8, frozen=True):
    seat: Seat


class DoublingAnswered(Event, tag=9, frozen=True):
    """A pass is a factor of 1. Only the seat itself sees this."""

    seat: Seat
    factor: Factor


class DoublingRevealed(Event, tag=10, frozen=True):
    factors: tuple[Factor, Factor, Factor]


class HandShown(Event, tag=11, frozen=True):
    seat: Seat
    cards: Cards


class WildChosen(Event, tag=12, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    rank: Rank


class PlayedWild(Event, tag=13, frozen=True):
    """A play in which wild cards stand for other ranks. `ranks` has a letter for each card."""

    seat: Seat
    cards: Cards
    ranks: Annotated[str, Meta(pattern=r"^[2-9TJQKABR]{1,20}\Z")]


class WildStacked(Event, tag=14, frozen=True):
    """The wild rank that the setup holds ready. No seat sees this."""

    rank: Rank


HOUSE_EVENTS = (
    Called,
    Robbed,
    DoublingAnswered,
    DoublingRevealed,
    HandShown,
    WildChosen,
    PlayedWild,
    WildStacked,
)
