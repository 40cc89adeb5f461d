"""One table as far as it is stored, and the plans that would take it further."""

from __future__ import annotations

import hmac
import time
from collections import deque
from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import msgspec

from paipu.core.model import registry
from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.table import Step, Table
from paipu.server.messages import Face
from paipu.server.refusals import bad_token
from paipu.server.stored_notes import Note, Pace, Remark, Seating, Sitter, decode_note, now

RECENT_LINES = 50


class Plan(msgspec.Struct, frozen=True):
    """A change that has been checked but not stored."""

    note: Note
    frame: bytes = b""
    step: Step | None = None  # to commit to the table
    table: Table | None = None  # or the table to take its place


def hash_of(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


class Position:
    """Changes only once the store has the change, so whatever is read here may be told."""

    if TYPE_CHECKING:
        pace: Pace
        seating: Seating
        faces: tuple[Face | None, ...]
        names: tuple[str, ...]

    def __init__(self, table: Table) -> None:
        self.table = table
        self.id = table.id
        self.commitment = table.commitment
        self.game = registry.game(table.game)
        self.events: list[Event] = list(table.events)
        self.version = 0
        self.remarks: deque[Remark] = deque(maxlen=RECENT_LINES)
        self.remarked = 0
        # By seat, its latest receipt and how many events that covers.
        self.receipts: dict[int | None, tuple[int, dict[str, Any]]] = {}
        self._at_curtain: tuple[int, Any] = (0, self.game.initial(table.rules))

    @classmethod
    def loaded(cls, changes: Sequence[tuple[bytes, bytes]]) -> Position:
        notes = [decode_note(note) for _, note in changes]
        position = cls(Table.resume([frame for frame, _ in changes], clock=time.time))
        for note in notes:
            position._take_note(note)
        return position

    def catch_up(self, changes: Sequence[tuple[bytes, bytes]]) -> None:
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
        """A separate table, whose next frame follows on from this one's and from `frames`."""
        return Table.resume([bytes(self.table.record()), *frames], clock=time.time)

    def seat_of(self, token: str | None) -> int:
        if isinstance(token, str):
            given = hash_of(token)
            for seat, sitter in enumerate(self.seating.sitters):
                if sitter and sitter.token_hash and hmac.compare_digest(sitter.token_hash, given):
                    return seat
        raise bad_token()

    def sitter(self, seat: int) -> Sitter:
        sitter = self.seating.sitters[seat]
        assert sitter is not None
        return sitter

    @property
    def shown(self) -> int:
        """How many of the events anyone may be told of."""
        return self.pace.curtain or len(self.events)

    @property
    def shown_state(self) -> Any:
        curtain = self.pace.curtain
        if curtain is None:
            return self.table.state
        folded, state = self._at_curtain
        for event in self.events[folded:curtain]:
            if type(event) not in CORE_TYPES:
                state = self.game.apply(state, event)
        self._at_curtain = curtain, state
        return state

    def _take_table(self, table: Table) -> None:
        self.table, self.events = table, list(table.events)

    def _take_note(self, note: Note) -> None:
        self.version += 1
        if note.pace is not None:
            self.pace = note.pace
        if note.seating is not None:
            self.seating = note.seating
            self.faces = tuple([_face_of(each) if each else None for each in note.seating.sitters])
            self.names = tuple([sitter.name if sitter else "" for sitter in note.seating.sitters])
        if note.remarks:
            self.remarks += note.remarks
            self.remarked += len(note.remarks)


def _face_of(sitter: Sitter) -> Face:
    linked = any(until > now() for until in (sitter.links or {}).values())
    return Face(
        sitter.name,
        sitter.bot,
        sitter.ready,
        linked or sitter.bot is not None,
        sitter.left,
        sitter.nonce_hash.hex() if sitter.nonce_hash else None,
        sitter.total,
    )
