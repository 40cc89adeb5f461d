"""A table as the store has it, and the plan of a change to it."""

from __future__ import annotations

import hmac
import time
from collections import deque
from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import msgspec

from paipu._errors import PaipuError
from paipu.core.loading import registry
from paipu.core.log_files import read
from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.storage.table_notes import (
    ChatEntry,
    Note,
    Occupant,
    Progress,
    Seating,
    decode_note,
    now,
)
from paipu.core.table import Step, Table
from paipu.server.messages import PublicSeat
from paipu.server.refusals import bad_token, not_installed

RECENT_LINES = 50

StoredChanges = Sequence[tuple[bytes, bytes]]  # the frame and the note of each


class Plan(msgspec.Struct, frozen=True):
    """A change that has been checked but not stored."""

    note: Note
    frame: bytes = b""
    step: Step | None = None  # to commit to the table
    table: Table | None = None  # or else a new table, to replace it


def hash_token(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


class StoredTable:
    """It takes in a change only once the store has it, so clients hear of nothing unsaved."""

    if TYPE_CHECKING:
        progress: Progress
        seating: Seating
        public_seats: tuple[PublicSeat | None, ...]
        names: tuple[str, ...]

    def __init__(self, table: Table) -> None:
        self.table = table
        self.id = table.id
        self.commitment = table.commitment
        self.game = registry.game(table.game, table.version)
        self.events: list[Event] = list(table.events)
        self.change_count = 0
        self.chat: deque[ChatEntry] = deque(maxlen=RECENT_LINES)
        self.chat_count = 0
        # By seat, its latest receipt and how many events that covers.
        self.receipts: dict[int | None, tuple[int, dict[str, Any]]] = {}
        self._paused_state: tuple[int, Any] = (0, self.game.initial(table.rules))

    @classmethod
    def load(cls, changes: StoredChanges) -> StoredTable:
        """Refuses with `not_installed` if this process lacks the rules that the table names."""
        notes = [decode_note(note) for _, note in changes]
        for opening in read(changes[0][0]):
            try:
                registry.game(opening.game, opening.version)
            except PaipuError as error:
                raise not_installed(opening.id, opening.game, opening.version, error) from None
        stored = cls(Table.resume([frame for frame, _ in changes], clock=time.time))
        for note in notes:
            stored._take_note(note)
        return stored

    def catch_up(self, changes: StoredChanges) -> None:
        """Takes in changes that were read from the store."""
        notes = [decode_note(note) for _, note in changes]
        if frames := [frame for frame, _ in changes if frame]:
            self._take_table(self.replica(frames))
        for note in notes:
            self._take_note(note)

    def advance(self, plan: Plan) -> None:
        if plan.step is not None:
            self.events += self.table.commit(plan.step)
        elif plan.table is not None:
            self._take_table(plan.table)
        self._take_note(plan.note)

    def replica(self, frames: Sequence[bytes] = ()) -> Table:
        """A separate table, resumed from this one's log and then `frames`."""
        return Table.resume([bytes(self.table.record()), *frames], clock=time.time)

    def seat_of(self, token: str | None) -> int:
        if isinstance(token, str):
            given = hash_token(token)
            for seat, occupant in enumerate(self.seating.occupants):
                if (
                    occupant
                    and occupant.token_hash
                    and hmac.compare_digest(occupant.token_hash, given)
                ):
                    return seat
        raise bad_token()

    def occupant(self, seat: int) -> Occupant:
        occupant = self.seating.occupants[seat]
        assert occupant is not None
        return occupant

    @property
    def visible_events(self) -> int:
        """How many events may be sent out. A pause holds back the latest."""
        return self.progress.paused_at or len(self.events)

    @property
    def visible_state(self) -> Any:
        paused_at = self.progress.paused_at
        if paused_at is None:
            return self.table.state
        folded, state = self._paused_state
        for event in self.events[folded:paused_at]:
            if type(event) not in CORE_TYPES:
                state = self.game.apply(state, event)
        self._paused_state = paused_at, state
        return state

    def _take_table(self, table: Table) -> None:
        self.table, self.events = table, list(table.events)

    def _take_note(self, note: Note) -> None:
        self.change_count += 1
        if note.progress is not None:
            self.progress = note.progress
        if note.seating is not None:
            self.seating = note.seating
            self.public_seats = tuple(
                [_public_seat(each) if each else None for each in note.seating.occupants]
            )
            self.names = tuple(
                [occupant.name if occupant else "" for occupant in note.seating.occupants]
            )
        if note.chat:
            self.chat += note.chat
            self.chat_count += len(note.chat)


def finished_log(changes: StoredChanges) -> bytes | None:
    """A table's log, read without its rules; `None` if the game is not over."""
    notes = [decode_note(note) for _, note in changes]
    if not any(note.progress and note.progress.stage == "over" for note in notes):
        return None
    [record] = read([frame for frame, _ in changes])
    return bytes(record)


def _public_seat(occupant: Occupant) -> PublicSeat:
    connected = any(until > now() for until in (occupant.connections or {}).values())
    return PublicSeat(
        occupant.name,
        occupant.bot,
        occupant.ready,
        connected or occupant.bot is not None,
        occupant.left,
        occupant.nonce_hash.hex() if occupant.nonce_hash else None,
        occupant.total,
    )
