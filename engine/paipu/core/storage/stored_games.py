"""Groups a log's frames into games, without decoding them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec

from paipu import _limits
from paipu._errors import LogError
from paipu._ext.core.frames import joined_frames
from paipu._words import printable
from paipu.core.storage.codec import OPENING, is_closed
from paipu.log.frames import HEADER
from paipu.log.scanner import Damage, Frame, Scanner
from paipu.log.sources import Source, chunks_of, source_name
from paipu.log.stores.locations import store_location

_MOST_EVENTS, _MOST_BYTES = _limits.GAME_EVENTS, _limits.GAME_BYTES


class StoredGame(msgspec.Struct, frozen=True, gc=False):
    """One game's stored events as far as they are sound, and the damage that stopped them.

    Damage between games has no events.
    """

    offset: int
    stored: bytes
    count: int
    damage: Damage | None = None
    place: str | None = None  # in a file that is not a log: "line 12"
    exact: bool = True  # false for a new transcription, which paipu has never stored before
    table: str | None = None  # the id of the store's table, where its log is damaged
    is_proven: bool = False  # a new transcription, played to its end with no false claim


def stored_games_of(source: Source, live: bool = False) -> Iterator[StoredGame]:
    """A store's games that are still in play hold every hand, and are left out unless `live`."""
    location, name = store_location(source), source_name(source)
    if location is None:
        return gather(Scanner(chunks_of(source), name))
    from paipu.core.storage.stored_tables import tables_in

    return (game for _, game in tables_in(location, live) if game is not None)


def game_of_table(log: bytes, table: str) -> StoredGame:
    """A table's log has a frame for each move, and needs the scanner only if it is damaged."""
    if log.startswith(HEADER) and len(log) <= min(_MOST_BYTES, _limits.FRAME_BYTES):
        joined = joined_frames(log, len(HEADER), OPENING)
        if joined is not None and joined[1] <= _MOST_EVENTS:
            return StoredGame(0, joined[0], joined[1])
    games: list[StoredGame] = []
    with suppress(LogError):
        games.extend(gather(Scanner([log], "its log")))
    first = games[0] if games else StoredGame(0, b"", 0)
    damage = next((game.damage for game in games if game.damage), None)
    problem = damage.message if damage else "its log does not hold one game from its opening on"
    code: Any = "over_limit" if damage and damage.code == "over_limit" else "damaged"
    damage = Damage(damage.offset if damage else 0, code, f"table {printable(table)}: {problem}")
    return StoredGame(0, first.stored, first.count, damage, table=table)


def gather(frames: Iterable[Frame | Damage]) -> Iterator[StoredGame]:
    gatherer = _Gatherer()
    try:
        for frame in frames:
            gatherer.take(frame)
            if gatherer.ready:
                yield from gatherer.ready
                gatherer.ready = []
    except LogError:  # such as a newer format, which takes nothing from the game before it
        if gatherer.has_closed_game():
            gatherer.end_game(None)
            yield from gatherer.ready
        raise
    gatherer.end_game(None)
    yield from gatherer.ready


class _Gatherer:
    def __init__(self) -> None:
        self.ready: list[StoredGame] = []
        self._parts: list[bytes] = []
        self._offset = self._count = self._size = 0
        self._lost = False  # after damage, frames mean nothing until the next game opens

    def take(self, frame: Any) -> None:
        if type(frame) is not Frame:
            self._break_off(frame)
            return
        payload, count = frame.payload, frame.count
        if payload.startswith(OPENING):
            self.end_game(None)
            self._lost = False
        if self._lost:
            return
        if not self._parts:
            self._offset, self._count, self._size = frame.offset, 0, 0
        self._size += len(payload)
        if self._count + count > _MOST_EVENTS or self._size > _MOST_BYTES:
            self._break_off(_over_limit(frame.offset))
        else:
            self._parts.append(payload)
            self._count += count

    def end_game(self, damage: Damage | None) -> None:
        if self._parts:
            self.ready.append(StoredGame(self._offset, b"".join(self._parts), self._count, damage))
            self._parts = []

    def has_closed_game(self) -> bool:
        return bool(self._parts) and is_closed(self._parts[-1])

    def _break_off(self, damage: Damage) -> None:
        if self._parts and not self.has_closed_game():
            self.end_game(damage)
        else:
            self.end_game(None)
            self.ready.append(StoredGame(damage.offset, b"", 0, damage))
        self._lost = True


def _over_limit(offset: int) -> Damage:
    limits = f"{_MOST_EVENTS:,} events and {_MOST_BYTES:,} bytes"
    return Damage(offset, "over_limit", f"at byte {offset} a game passes the limit of {limits}")
