"""Between events and their stored bytes."""

import re
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgpack
import msgspec

from paipu import _limits
from paipu._backend import BACKEND
from paipu._data_errors import explain_data_error
from paipu._errors import PaipuError
from paipu._ext.core.event_decoder import EventDecoder, first_event
from paipu._ext.core.event_encoder import EventEncoder
from paipu._ext.core.hashes import hash_of
from paipu.core.loading import registry
from paipu.core.model.added_fields import any_has_added_fields, array_plan, without_added_defaults
from paipu.core.model.events import CORE_EVENTS, Closed, Event, Opened, shared
from paipu.core.model.game import Game
from paipu.log.frames import HEAD_SIZE, join_array

_IS_COMPILED = BACKEND == "compiled"
_encode = msgspec.msgpack.Encoder().encode
_SCALARS = frozenset((int, str, bytes, bool, type(None)))
_decode_core = msgspec.msgpack.Decoder(reduce(or_, CORE_EVENTS)).decode
_decode_opening = msgspec.msgpack.Decoder(Opened).decode

# How the events that bound a game begin, which lets a reader find games without decoding them.
OPENING = bytes([0x91 + len(Opened.__struct_fields__), 0xFF])
CLOSING_SIZE = len(_encode(Closed(bytes(32))))
CLOSING = _encode(Closed(bytes(32)))[:-32]


class Undecodable(PaipuError):
    """Stored bytes that are not a game this paipu can read."""

    def __init__(self, message: str, code: str = "malformed", event: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.event = event


class NotInstalled(Undecodable):
    """The bytes may be sound, but the rules that they name are missing."""


def encode_events(events: Sequence[Event], game: Game | None = None) -> bytes:
    """The events' stored bytes, end to end."""
    # The kernel is quicker than msgspec. Its twin is slower, so is kept for what msgspec cannot do.
    if _IS_COMPILED or game is None or any_has_added_fields(tuple(game.event_types)):
        return _EVENT_ENCODER.encode(events)
    head = 1 if len(events) < 16 else 3 if len(events) < 1 << 16 else 5  # of the array
    return _encode(events)[head:]


def _encode_value(value: Any) -> bytes:
    return _encode(value if type(value) in _SCALARS else without_added_defaults(value))


_EVENT_ENCODER = EventEncoder(array_plan, _encode_value)


def is_closed(stored: bytes) -> bool:
    return stored.startswith(CLOSING, -CLOSING_SIZE)


def digest_of(stored: bytes) -> bytes:
    """For events that have not been decoded, of which only the bytes tell if they are closed."""
    return events_digest(stored, is_closed(stored))


def events_digest(stored: bytes, closed: bool) -> bytes:
    """The digest covers every event but the closing one, which holds it."""
    return hash_of(stored[:-CLOSING_SIZE] if closed else stored)


def ends_closed(stored: bytes) -> bool:
    """`is_closed`, but slower, and not fooled by a nonce that ends as a closing event does."""
    return is_closed(stored) and split_events(stored, len(stored))[-1:] == [stored[-CLOSING_SIZE:]]


def decode_game(stored: bytes, count: int) -> tuple[Game, tuple[Event, ...]]:
    return decode_named(stored, count)[:2]


def decode_named(stored: bytes, count: int) -> tuple[Game, tuple[Event, ...], tuple[Any, ...]]:
    """The game and its events, and for each event the seat and action that it names, if any."""
    game = _game_of(stored)
    try:
        events, named = _event_decoder(game).read(stored, count)
    except Exception:  # naming runs the game's own code, which need not foresee forged events
        raise _first_undecodable(game, stored) from None
    return game, events, named


def decode_frame(game: Game, frame: bytes) -> tuple[Event, ...]:
    """The events in one frame of a game, whose checksums are not looked at; or `ValueError`."""
    return _decoder(game).decode(frame[HEAD_SIZE:])


def core_events(stored: bytes, count: int) -> tuple[Event | None, ...]:
    """The core's events, which can be read without the game; `None` stands for each of its own."""
    pieces = split_events(stored, count)
    if len(pieces) != count or sum(map(len, pieces)) != len(stored):
        raise Undecodable("the frames do not hold the events that they count", event=len(pieces))
    events: list[Event | None] = []
    for piece in pieces:
        # A core event is a short array whose first value, the tag, is a negative fixint.
        is_core = 0x90 < piece[0] < 0xA0 and piece[1] >= 0xE0
        try:
            events.append(_decode_core(piece) if is_core else None)
        except ValueError as error:
            problem = f"it is no event of paipu's: {explain_data_error(error)}"
            raise Undecodable(problem, event=len(events)) from None
    return tuple(events)


def opening_of(stored: bytes) -> Opened | None:
    """The first event alone, for naming a game whose other events cannot be read."""
    try:
        return _decode_opening(first_event(stored))
    except ValueError:
        return None


def split_events(stored: bytes, most: int) -> list[bytes]:
    """The stored bytes of each of the first `most` events, as far as they are sound msgpack."""
    unpacker = msgpack.Unpacker(max_buffer_size=len(stored) + 1)
    unpacker.feed(stored)
    pieces: list[bytes] = []
    try:
        while len(pieces) < most:
            start = unpacker.tell()
            unpacker.skip()
            pieces.append(stored[start : unpacker.tell()])
    except (ValueError, msgpack.UnpackException):
        pass
    return pieces


def _game_of(stored: bytes) -> Game:
    # The name and version come first, since they say how to read everything after them.
    size = stored[2] - 0xA0 if len(stored) > 2 and stored.startswith(OPENING) else -1
    if not 0 < size < 32 or len(stored) < size + 4:
        raise Undecodable("these events do not begin with the opening of a game")
    name, version = stored[3 : 3 + size].decode("utf-8", "replace"), stored[3 + size]
    if not 1 <= version <= _limits.LAST_VERSION:
        problem = f"the version of its rules is not a number from 1 to {_limits.LAST_VERSION}"
        raise Undecodable(problem, "unsupported")
    try:
        return registry.game(name, version)
    except PaipuError as error:
        raise NotInstalled(str(error), "unsupported") from None


@cache
def _decoder(game: Game) -> "msgspec.msgpack.Decoder[tuple[Event, ...]]":
    any_event = reduce(or_, (*CORE_EVENTS, *game.event_types))
    return msgspec.msgpack.Decoder(tuple[any_event, ...])  # type: ignore[valid-type]


@cache
def _event_decoder(game: Game) -> EventDecoder:
    return EventDecoder(_decoder(game).decode, game._paipu_dispatch.named_by, _for_all_games)


def _for_all_games(event: Event) -> Event | None:
    """The instance that every game may hold for this event; none if a holder could change it."""
    try:
        hash(event)
    except TypeError:
        return None
    known = shared(event)
    return known if known is event or _encode(known) == _encode(event) else event  # True == 1


def _first_undecodable(game: Game, stored: bytes) -> Undecodable:
    pieces = split_events(stored, _limits.GAME_EVENTS)
    for place, piece in enumerate(pieces):
        try:
            game._paipu_dispatch.named_by(*_decoder(game).decode(join_array(piece, 1)))
        except Exception as error:
            # The decoder met the event as the only entry of a list.
            problem = re.sub(r"^entry \[0\](?=\[)", "entry ", explain_data_error(error))
            return Undecodable(
                f"it is no event of {game.name} as installed here: {problem}", event=place
            )
    return Undecodable("the frames do not hold the events that they count", event=len(pieces))
