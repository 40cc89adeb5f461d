"""What events and actions are, and the events that every game shares.

The core's events have negative tags; a game numbers its own from 0.
"""

from typing import Annotated, ClassVar, Literal, TypeVar, cast

import msgspec
from msgspec import Meta

from paipu import _limits

Seat = Annotated[int, Meta(ge=0, lt=_limits.SEATS)]
Name = Annotated[str, Meta(min_length=1, max_length=_limits.NAME_CHARS)]
Hash = Annotated[bytes, Meta(min_length=32, max_length=32)]
Json = Annotated[str, Meta(max_length=_limits.DOCUMENT_BYTES)]
Scores = Annotated[tuple[int, ...], Meta(max_length=_limits.SEATS)]
Moment = Annotated[int, Meta(ge=0, le=_limits.LAST_MOMENT)]
Origin = Literal["drawn", "given", "transcribed"]


class Event(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Something that happened. Stored as `[tag, *fields]`, so neither may ever be reordered."""

    # The finding when the rules yield this event and the log holds another in its place.
    mismatch: ClassVar[str] = "wrong_events"


class Action(msgspec.Struct, frozen=True, gc=False):
    """Something a seat asks to do. `str(action)` is text that the game's `parse` reads back."""


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game's rule options, setup or seat options. Raise `ValueError` in `__post_init__`."""


class Fork(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """This game is `parent` for its first `at` actions; then chance comes from `seed`, if given."""

    parent: Name
    at: Annotated[int, Meta(ge=0, le=_limits.GAME_EVENTS)]
    seed: Hash | None


class Opened(Event, tag=-1, frozen=True):
    game: str
    version: int
    rules: Json
    commitment: Hash | None
    seed: Hash | None
    origin: Origin
    setup: Json | None
    meta: Annotated[str, Meta(max_length=_limits.META_BYTES)] | None
    forks: Annotated[tuple[Fork, ...], Meta(max_length=_limits.FORKS)]
    at: Moment | None


def is_transcript(opened: Opened) -> bool:
    """Whether someone else refereed the whole game; a fork of one is played on here."""
    return opened.origin == "transcribed" and not opened.forks


class Sat(Event, tag=-2, frozen=True):
    seat: Seat
    name: Name
    player_id: Name | None
    nonce_hash: Hash | None
    options: Json | None


class Revealed(Event, tag=-3, frozen=True):
    seat: Seat
    nonce: Annotated[bytes, Meta(max_length=_limits.NONCE_BYTES)]


class Marked(Event, tag=-4, frozen=True):
    """When the next event's step was taken, and by whom: `player`, `timeout` or `bot`."""

    at: Moment | None
    by: Name


class Ended(Event, tag=-5, frozen=True):
    mismatch: ClassVar[str] = "wrong_scores"
    scores: Scores


class Aborted(Event, tag=-6, frozen=True):
    reason: Annotated[str, Meta(max_length=_limits.REASON_CHARS)]
    seat: Seat | None


class Closed(Event, tag=-7, frozen=True):
    """The last event of a game, with the digest of all those before it."""

    digest: Hash


class Refused(Event, tag=-8, frozen=True):
    """In someone else's record, an action that the rules do not allow."""

    seat: Seat
    action: Annotated[str, Meta(max_length=_limits.ACTION_CHARS)]


class Reported(Event, tag=-9, frozen=True):
    """What someone else's record says the result was."""

    scores: Scores | None
    facts: Annotated[str, Meta(max_length=_limits.META_BYTES)] | None


CORE_EVENTS = (Opened, Sat, Revealed, Marked, Ended, Aborted, Closed, Refused, Reported)
CORE_TYPES = frozenset(CORE_EVENTS)

E = TypeVar("E", bound=Event)
_MOST_SHARED = 1 << 15
_shared: dict[Event, Event] = {}


def shared(event: E) -> E:
    """One instance for equal events, so that an audit can match rules and log by identity."""
    return cast(E, _shared.setdefault(event, event)) if len(_shared) < _MOST_SHARED else event
