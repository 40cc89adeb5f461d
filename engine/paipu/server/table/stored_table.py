"""A table as the store has it, and the plan of a change to it."""

from __future__ import annotations

import hmac
import time
from collections import deque
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import msgspec

from paipu._errors import LogError
from paipu.core.loading import registry
from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.model.redaction import last_seen_by, seen_by
from paipu.core.storage.table_notes import (
    ChatEntry,
    Note,
    Occupant,
    Progress,
    Seating,
    decode_note,
    without_player,
    without_words,
)
from paipu.core.table import Step, Table
from paipu.core.table_contents import Notes, StoredChanges, notes_of, record_in
from paipu.server.messages import PublicSeat
from paipu.server.refusals import bad_token, switched_off

RECENT_LINES = 50


class Plan(msgspec.Struct, frozen=True):
    """A change that has been checked but not stored."""

    note: Note
    frame: bytes = b""
    step: Step | None = None  # to commit to the table
    table: Table | None = None  # or else a new table, to replace it


def hash_token(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


def seat_of(seating: Seating, token: str | None) -> int:
    seat = find_token(seating, hash_token(token)) if isinstance(token, str) else None
    if seat is None:
        raise bad_token()
    return seat


def find_token(seating: Seating, token_hash: bytes) -> int | None:
    for seat, occupant in enumerate(seating.occupants):
        if occupant and occupant.token_hash:
            for known in (occupant.token_hash, *occupant.later_tokens):
                if hmac.compare_digest(known, token_hash):
                    return seat
    return None


class StoredTable:
    """It takes in a change only once the store has it, so clients hear of nothing unsaved."""

    if TYPE_CHECKING:
        progress: Progress
        seating: Seating
        public_seats: tuple[PublicSeat | None, ...]
        names: tuple[str, ...]
        has_people: bool  # who make their own moves

    def __init__(self, table: Table) -> None:
        self.table = table
        self.id = table.id
        self.commitment = table.commitment
        self.game = registry.game(table.game, table.version)
        self.events: list[Event] = list(table.events)
        self.change_count = 0
        self.chat: deque[ChatEntry] = deque(maxlen=RECENT_LINES)
        self.chat_count = 0
        self.next_opening: bytes | None = None
        # By seat, its latest receipt and how many events that covers.
        self.receipts: dict[int | None, tuple[int, dict[str, Any]]] = {}
        # By seat, how far the log has been counted, and how many of those events the seat sees.
        self._seen_counts: dict[int | None, tuple[int, int]] = {}
        self._paused_state: tuple[int, Any] = (0, self.game.initial(table.rules))

    @classmethod
    def load(cls, table: str, changes: StoredChanges) -> StoredTable:
        notes, record = notes_of(changes), record_in([frame for frame, _ in changes])
        stored = cls(Table.resume(record, clock=time.time))
        if stored.id != table or not notes.fit(record, stored.table):
            raise LogError(f"the notes of table {table} do not fit its log")
        stored._take_all(notes)
        return stored

    def catch_up(self, changes: StoredChanges) -> None:
        """Takes in changes that were read from the store."""
        notes = [decode_note(note) for _, note in changes]
        frames = [frame for frame, _ in changes]
        for place, note in enumerate(notes):
            if frames[place] and not self._take_move(frames[place]):
                self._replay_with(frames[place:], notes[place:])
                return
            self._take_note(note)

    def advance(self, plan: Plan) -> None:
        if plan.step is not None:
            self.events += self.table.commit(plan.step)
        elif plan.table is not None:
            self._take_table(plan.table)
        self._take_note(plan.note)

    def replica(self) -> Table:
        """A separate table, resumed from this one's log."""
        return Table.resume(self.table.record(), clock=time.time)

    def seat_of(self, token: str | None) -> int:
        return seat_of(self.seating, token)

    def viewer(self, token: str | None) -> int | None:
        """The token's seat; `None` for a spectator, where the table allows one."""
        if token is not None:
            return self.seat_of(token)
        if not self.admits_spectators:
            raise switched_off("spectators", "旁观")
        return None

    def occupant(self, seat: int) -> Occupant:
        occupant = self.seating.occupants[seat]
        assert occupant is not None
        return occupant

    @property
    def admits_spectators(self) -> bool:
        """Any table does while it waits, so that people can see whether to sit down."""
        return self.seating.settings.spectators or self.progress.stage == "waiting"

    @property
    def between_games(self) -> bool:
        """Whether it waits for the players of a series to come back from the last game."""
        return self.progress.stage == "waiting" and self.seating.continues_series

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

    def seen_since(self, seat: int | None, since: int | None) -> tuple[int, list[Event]]:
        """The visible events from number `since` as a seat counts, after the first's number."""
        visible = self.visible_events
        counted, total = self._seen_counts.get(seat, (0, 0))
        new = seen_by(self.game, self.events[counted:visible], seat)
        self._seen_counts[seat] = visible, total + len(new)
        if since is not None and since < total:
            return since, last_seen_by(self.game, self.events, counted, seat, total - since) + new
        skipped = len(new) if since is None else min(since - total, len(new))
        return total + skipped, new[skipped:]

    def _take_move(self, frame: bytes) -> bool:
        """Plays another process's move here too; false if the frame is anything else."""
        step = self.table._step_stored_as(frame)
        if step is not None:
            self.events += self.table.commit(step)
        return step is not None

    def _replay_with(self, frames: list[bytes], notes: list[Note]) -> None:
        """Replays the whole log, which takes in any kind of change and explains any damage."""
        # A table that is not yet stored finds its own opening among the frames.
        known = [bytes(self.table.record())] if self.change_count else []
        self._take_table(Table.resume(record_in([*known, *frames]), clock=time.time))
        for note in notes:
            self._take_note(note)

    def _take_all(self, notes: Notes) -> None:
        self.seating = notes.seating  # in a packed table, other notes may come before it
        for note in notes.each:
            self._take_note(note)

    def _take_table(self, table: Table) -> None:
        self.table, self.events = table, list(table.events)

    def _take_note(self, note: Note) -> None:
        self.change_count += 1
        if note.progress is not None:
            self.progress = note.progress
        seating = note.seating
        if note.forgotten is not None:
            lines = [without_words(each, note.forgotten, self.seating) for each in self.chat]
            self.chat = deque(lines, RECENT_LINES)
            seating = without_player(seating or self.seating, note.forgotten)
        if seating is not None:
            self.seating = seating
            self.public_seats = tuple(
                [_public_seat(each) if each else None for each in seating.occupants]
            )
            self.names = tuple([each.name if each else "" for each in seating.occupants])
            self.has_people = None in [each.played_by for each in seating.occupants if each]
        if note.next_opening is not None:
            self.next_opening = note.next_opening
        if note.chat:
            self.chat += note.chat
            self.chat_count += len(note.chat)


def _public_seat(occupant: Occupant) -> PublicSeat:
    return PublicSeat(
        occupant.name,
        occupant.bot,
        occupant.ready,
        occupant.connected or occupant.bot is not None,
        occupant.left,
        occupant.nonce_hash.hex() if occupant.nonce_hash else None,
        occupant.total,
        occupant.autoplay is not None,
        occupant.muted,
    )
