"""What can happen in a duel.

`seat` is whoever acts, or owns what is affected. `slot` counts the hand from 1; `place` counts the
board from 1, as it stands at that event, and place 0 is the hero.
"""

from typing import Annotated, ClassVar

from msgspec import Meta

from paipu.core.model.added_fields import Added
from paipu.core.model.events import Event, Name
from paipu.games.duel.rules.cards import (
    DECK_SIZE,
    FULL_BOARD,
    FULL_HAND,
    OPENING_HAND,
    Card,
    Points,
)

Seat = Annotated[int, Meta(ge=0, le=1, extra={"seat": True})]
Slot = Annotated[int, Meta(ge=1, le=FULL_HAND + 1)]
Place = Annotated[int, Meta(ge=1, le=FULL_BOARD)]
Target = Annotated[int, Meta(ge=0, le=FULL_BOARD)]
Slots = Annotated[tuple[Slot, ...], Meta(max_length=OPENING_HAND + 1)]


class Began(Event, tag=0, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    heroes: tuple[Name, Name]
    first: Seat


class Shuffled(Event, tag=1, frozen=True):
    """A deck, which no seat sees. `order` lists it from the top, as indexes into `cards`."""

    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    cards: Annotated[tuple[Card, ...], Meta(max_length=DECK_SIZE)]
    order: Annotated[
        tuple[Annotated[int, Meta(ge=0, lt=DECK_SIZE)], ...],
        Meta(min_length=DECK_SIZE, max_length=DECK_SIZE),
    ]


class TurnBegan(Event, tag=2, frozen=True):
    seat: Seat
    crystals: Points


class Drew(Event, tag=3, frozen=True):
    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    card: Card | None  # `None` as others see it


class Fatigued(Event, tag=4, frozen=True):
    """A draw from an empty deck. `health` is what the hero has left."""

    seat: Seat
    amount: Points
    health: Points


class Discarded(Event, tag=5, frozen=True):
    seat: Seat
    slot: Slot
    card: Card


class Summoned(Event, tag=6, frozen=True):
    """The battlecry's `target` is a place on the board as it was before this event."""

    seat: Seat
    slot: Slot
    place: Place
    card: Card
    target_seat: Added[Seat | None] = None
    target: Added[Target] = 0


class Attacked(Event, tag=7, frozen=True):
    seat: Seat
    place: Place
    target: Target
    attacker: Card
    defender: Card | None  # `None` for the hero


class PowerUsed(Event, tag=8, frozen=True):
    seat: Seat
    hero: Name
    target_seat: Seat | None  # `None` unless the power is aimed
    target: Target


class TurnEnded(Event, tag=9, frozen=True):
    seat: Seat


class Damaged(Event, tag=10, frozen=True):
    """`amount` is all the damage dealt, and `health` what is left, which is never below 0."""

    seat: Seat
    place: Target
    amount: Points
    health: Points


class Healed(Event, tag=11, frozen=True):
    seat: Seat
    place: Target
    amount: Points
    health: Points


class ShieldBroke(Event, tag=12, frozen=True):
    seat: Seat
    place: Place


class Frozen(Event, tag=13, frozen=True):
    seat: Seat
    place: Place


class Conjured(Event, tag=14, frozen=True):
    """A minion that comes from no hand."""

    seat: Seat
    place: Place
    card: Card


class Died(Event, tag=15, frozen=True):
    seat: Seat
    place: Place
    card: Card


class SpellCast(Event, tag=16, frozen=True):
    seat: Seat
    slot: Slot
    card: Card
    target_seat: Seat | None  # `None` unless the spell is aimed
    target: Target


class Triggered(Event, tag=17, frozen=True):
    """A minion's effects follow. `place` is 0 if it has left the board."""

    seat: Seat
    place: Target
    card: Card
    trigger: Name


class Picked(Event, tag=18, frozen=True):
    """Chance picked the target of the effect that follows."""

    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    place: Target


class Buffed(Event, tag=19, frozen=True):
    """`attack` and `health` are what the minion gains."""

    seat: Seat
    place: Place
    attack: Points
    health: Points


class KeywordGiven(Event, tag=20, frozen=True):
    seat: Seat
    place: Place
    keyword: Name


class Destroyed(Event, tag=21, frozen=True):
    """Its health falls to 0. It leaves the board with `Died`."""

    seat: Seat
    place: Place


class Silenced(Event, tag=22, frozen=True):
    seat: Seat
    place: Place


class Burned(Event, tag=23, frozen=True):
    """An effect drew a card that the hand had no room for, so it goes to the graveyard."""

    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    card: Card


class CrystalsGained(Event, tag=24, frozen=True):
    seat: Seat
    amount: Points


class Stalled(Event, tag=25, frozen=True):
    """The effects of this seat's turn passed a limit, so the game is drawn."""

    seat: Seat


class CoinGiven(Event, tag=26, frozen=True):
    seat: Seat
    card: Card


class MulliganOffered(Event, tag=27, frozen=True):
    """`seat` will start. Unless `shuffle`, swapped cards go to the bottom of the deck."""

    seat: Seat
    shuffle: bool


class MulliganAnswered(Event, tag=28, frozen=True):
    """Only the seat itself sees this. With no `slots`, it keeps its hand."""

    seat: Seat
    slots: Slots


class Swapped(Event, tag=29, frozen=True):
    """Once both have answered, these cards go under the deck."""

    seat: Seat
    slots: Slots


class Reshuffled(Event, tag=30, frozen=True):
    """What is left of a deck, which no seat sees. `order` has each card's old depth, from 0."""

    mismatch: ClassVar[str] = "wrong_deal"
    seat: Seat
    order: Annotated[
        tuple[Annotated[int, Meta(ge=0, lt=DECK_SIZE)], ...], Meta(max_length=DECK_SIZE)
    ]


STORED = (
    Began,
    Shuffled,
    TurnBegan,
    Drew,
    Fatigued,
    Discarded,
    Summoned,
    Attacked,
    PowerUsed,
    TurnEnded,
    Damaged,
    Healed,
    ShieldBroke,
    Frozen,
    Conjured,
    Died,
    SpellCast,
    Triggered,
    Picked,
    Buffed,
    KeywordGiven,
    Destroyed,
    Silenced,
    Burned,
    CrystalsGained,
    Stalled,
    CoinGiven,
    MulliganOffered,
    MulliganAnswered,
    Swapped,
    Reshuffled,
)
