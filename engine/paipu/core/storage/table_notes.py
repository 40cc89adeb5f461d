"""What a server stores beside a table's log, as msgpack.

Every later release must read these. They are stored as arrays, so a new field goes at the end, with
a default, and an older server ignores it. Raise `NOTE_VERSION` for a field that an older server
must not ignore, and for any new setting, stage or kind of chat line.
"""

import time
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, msgpack
from msgspec.structs import replace

from paipu._errors import LogError
from paipu.core.model.events import Settings
from paipu.core.model.series import MOST_GAMES

NOTE_VERSION = 2

Stage = Literal["waiting", "revealing", "playing", "over"]
LineKind = Literal[
    "say", "joined", "left", "away", "back", "result", "rematch", "stand_in", "took_back", "freed"
]


def now() -> int:
    """Milliseconds since 1970, as every stored time is."""
    return time.time_ns() // 1_000_000


class TableSettings(Settings, frozen=True):
    name: str = ""
    listed: bool = True
    turn_seconds: Annotated[float, Meta(ge=0.01, le=7 * 86_400)] | None = None
    pause_seconds: Annotated[float, Meta(ge=0, le=60)] = 0
    bot_seconds: Annotated[float, Meta(ge=0, le=60)] = 0
    on_quit: Literal["abort", "bot"] = "abort"
    hints: bool = True
    chat: bool = True
    spectators: bool = True
    bots: Literal["anyone", "seated"] = "anyone"
    series: Annotated[int, Meta(ge=1, le=MOST_GAMES)] | None = None
    default_bot: str | None = None
    stand_ins: bool = False
    reveal_seconds: Annotated[float, Meta(ge=0.01, le=7 * 86_400)] | None = None


class Occupant(Struct, frozen=True, array_like=True):
    name: str
    bot: str | None = None
    token_hash: bytes | None = None
    player_id: str | None = None
    nonce_hash: bytes | None = None
    options: dict[str, Any] | None = None
    ready: bool = True  # false while a rematch only keeps the seat
    left: bool = False
    total: int = 0
    # For each host where this seat has a socket, the time at which that entry expires.
    connections: dict[str, int] | None = None
    private: bool = False  # whether the name is kept out of the log
    later_tokens: tuple[bytes, ...] = ()  # the hashes of those given to an account's other devices
    autoplay: str | None = None  # the bot that plays for a person, until they take the seat back
    muted: bool = False

    @property
    def played_by(self) -> str | None:
        """The bot that makes this seat's moves, if one does."""
        return self.bot or self.autoplay

    @property
    def connected(self) -> bool:
        return any(until > now() for until in (self.connections or {}).values())

    @property
    def awaited(self) -> bool:
        """At a waiting table, whether its person has yet to take the seat that is kept."""
        return not self.ready or self.autoplay is not None


class Seating(Struct, frozen=True, array_like=True):
    """People join the log only once every seat is taken, so that until then they can leave."""

    settings: TableSettings
    occupants: tuple[Occupant | None, ...]
    created: int
    round: int = 1
    rematch: str | None = None
    played: int = 0  # the rounds before this one, less those that were aborted
    # Accounts, so that leaving and sitting down again undoes neither.
    removed: tuple[str, ...] = ()
    muted: tuple[str, ...] = ()
    # For a rematch, the table that began the chain of them, and the one before this.
    first: str | None = None
    previous: str | None = None

    def seat_of_account(self, player_id: str | None) -> int | None:
        for seat, occupant in enumerate(self.occupants):
            if occupant is not None and player_id is not None and occupant.player_id == player_id:
                return seat
        return None

    @property
    def names(self) -> tuple[str | None, ...]:
        return tuple([each.name if each else None for each in self.occupants])

    @property
    def continues_series(self) -> bool:
        return self.settings.series is not None and self.round > 1


class Progress(Struct, frozen=True, array_like=True, gc=False):
    """Who must act, and since when. All but `stage` and `public_at` could give away a claim."""

    stage: Stage
    public_at: int  # when the last thing happened that everyone saw
    began: int  # when the present decision began
    turns: tuple[int, ...]
    timeouts: tuple[int, ...]  # each seat's timeouts in a row
    acting: tuple[int, ...] = ()
    claiming: bool = False
    paused_at: int | None = None  # during a pause, the number of events that may be shown


class ChatEntry(Struct, frozen=True, array_like=True, gc=False):
    at: int
    kind: LineKind
    seat: int | None = None
    name: str | None = None
    text: str = ""
    player_id: str | None = None


class Note(Struct, frozen=True, array_like=True, tag=NOTE_VERSION):
    """What one change does besides adding events. A part that is `None` stays as it was."""

    progress: Progress | None = None
    seating: Seating | None = None
    chat: tuple[ChatEntry, ...] = ()
    next_opening: bytes | None = None  # the first frame of the table that follows this one
    forgotten: str | None = None  # an account whose name and words are to go from all the notes


class _FirstNote(Note, frozen=True, tag=1):
    """Version 1 only lacks fields that have defaults."""


class Listing(Struct, frozen=True):
    """A table in the lobby. Stores keep it as the summary, so a new field needs a default."""

    id: str
    game: str
    name: str
    stage: Stage
    seats: int
    players: tuple[str | None, ...]
    rules: dict[str, Any]
    created: int
    bots: int = 0  # how many of the seats they have
    spectators: bool = True


class NewerNoteError(LogError):
    """A later paipu has written to this table."""


encode_note = msgpack.Encoder().encode
decode_listing = msgpack.Decoder(Listing).decode
_decode_note = msgpack.Decoder(Note | _FirstNote).decode


def decode_note(stored: bytes) -> Note:
    try:
        note: Note = _decode_note(stored)
        return note
    except ValidationError:
        match msgpack.decode(stored):
            case [int(version), *_] if version > NOTE_VERSION:
                raise NewerNoteError(
                    f"its notes have version {version}, and this paipu knows up to version "
                    f"{NOTE_VERSION}; upgrade paipu"
                ) from None
        raise


def anonymous_name(seat: int) -> str:
    return f"P{seat}"


def without_player(seating: Seating, player_id: str) -> Seating:
    occupants = [
        Occupant(anonymous_name(seat), each.bot, options=each.options, left=True, total=each.total)
        if each is not None and each.player_id == player_id
        else each
        for seat, each in enumerate(seating.occupants)
    ]
    return replace(seating, occupants=tuple(occupants))


def without_words(entry: ChatEntry, player_id: str, seating: Seating) -> ChatEntry:
    """The entry, emptied if it is the player's. In version 1, only seat and name say whose."""
    if entry.seat is None or not 0 <= entry.seat < len(seating.occupants):
        return entry
    occupant, whose = seating.occupants[entry.seat], entry.player_id
    if whose is None and occupant is not None and occupant.name == entry.name:
        whose = occupant.player_id
    if whose != player_id:
        return entry
    return ChatEntry(entry.at, entry.kind, entry.seat, anonymous_name(entry.seat))
