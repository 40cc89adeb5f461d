"""What is stored beside a table's log, as msgpack.

Every later release must read these. They are stored as arrays, so a new field goes at the end, with
a default, and an older server ignores it. Raise `NOTE_VERSION` for a field that an older server
must not ignore, and for any new setting, stage or kind of chat line.
"""

import time
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, msgpack

from paipu._errors import LogError
from paipu.core.model.events import Settings

NOTE_VERSION = 1

Stage = Literal["waiting", "revealing", "playing", "over"]
LineKind = Literal["say", "joined", "left", "away", "back", "result", "rematch"]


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


class Seating(Struct, frozen=True, array_like=True):
    """People join the log only once every seat is taken, so that until then they can leave."""

    settings: TableSettings
    occupants: tuple[Occupant | None, ...]
    created: int
    round: int = 1
    rematch: str | None = None
    played: int = 0  # the rounds before this one, less those that were aborted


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


class Note(Struct, frozen=True, array_like=True, tag=NOTE_VERSION):
    """What one change does besides adding events. A part that is `None` stays as it was."""

    progress: Progress | None = None
    seating: Seating | None = None
    chat: tuple[ChatEntry, ...] = ()


class NewerNoteError(LogError):
    """A later paipu has written to this table."""


encode_note = msgpack.Encoder().encode
_decode_note = msgpack.Decoder(Note).decode


def decode_note(stored: bytes) -> Note:
    try:
        return _decode_note(stored)
    except ValidationError:
        match msgpack.decode(stored):
            case [int(version), *_] if version > NOTE_VERSION:
                raise NewerNoteError(
                    f"its notes have version {version}, and this paipu knows up to version "
                    f"{NOTE_VERSION}; upgrade paipu"
                ) from None
        raise
