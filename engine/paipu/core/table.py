"""A live game: checks what callers ask, and has each step stored before it counts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from paipu import _limits
from paipu._arguments import Clock, checked_number, checked_text, moment_of
from paipu._errors import IllegalAction, LogError, PaipuError
from paipu.core.loading import registry
from paipu.core.machine.machine import Machine
from paipu.core.machine.opening import opening, revealing, seat_everyone, sitting
from paipu.core.model.events import CORE_TYPES, Aborted, Event, Marked
from paipu.core.model.fairness import Receipt, Seed, game_id, seed_bytes
from paipu.core.model.game import Game
from paipu.core.model.redaction import count_through_last_seen, seen_by
from paipu.core.record import Record
from paipu.core.storage.appending import open_for_new_game
from paipu.core.storage.codec import decode_frame
from paipu.log.frames import HEADER, pack_frame

if TYPE_CHECKING:
    from paipu.log.file import LogFile
    from paipu.log.sources import FilePath, Source


class Step:
    """A step that has been checked but not taken: store `frame`, then `commit` it.

    `frame` holds every event that no committed step has held, so a table's first frame begins
    with its opening, and its frames end to end are its log.
    """

    def __init__(self, before: Machine, after: Machine, frame: bytes) -> None:
        self._before = before
        self._after = after
        self._known = len(before.events)
        self._to_act = after.to_act  # once committed, `after` is the table's and moves on
        self.events: tuple[Event, ...] = tuple(after.events)
        self.frame = frame

    @property
    def to_act(self) -> tuple[int, ...]:
        """The table's `to_act` once this is committed, so that a deadline can be stored with it."""
        return self._to_act

    def __repr__(self) -> str:
        return f"<Step of {len(self.events)} events, {len(self.frame)} bytes>"


class Table:
    """A game, dealt at once. Not for two threads at a time."""

    if TYPE_CHECKING:
        _machine: Machine

    def __init__(
        self,
        game: str | Game,
        *,
        players: Sequence[str] | None = None,
        options: Sequence[Any] | Mapping[int, Any] | None = None,
        rules: Any = None,
        setup: Any = None,
        seed: Seed | None = None,
        log: FilePath | None = None,
        sync: bool = True,
        clock: Clock | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> None:
        machine = _undealt(game, rules, setup, seed, clock, meta)
        seat_everyone(machine, players, options)
        self._begin(_closed_if_ended(machine), log, sync, clock)

    @classmethod
    def open(
        cls,
        game: str | Game,
        *,
        rules: Any = None,
        setup: Any = None,
        seed: Seed | None = None,
        log: FilePath | None = None,
        sync: bool = True,
        clock: Clock | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> Table:
        """An undealt table. The deal follows the last `sit` or `reveal`."""
        return cls._begun(_undealt(game, rules, setup, seed, clock, meta), log, sync, clock)

    @classmethod
    def resume(cls, source: Source, *, sync: bool = True, clock: Clock | None = None) -> Table:
        """The last game of a log, where it stopped. Given a path, it goes on writing there."""
        from paipu.core.resume_and_fork import resume

        return resume(source, sync, clock)

    @property
    def id(self) -> str:
        opened = self._machine.opened
        return game_id(opened, b"" if opened.commitment else self._machine.digest())

    @property
    def game(self) -> str:
        return self._machine.opened.game

    @property
    def version(self) -> int:
        """Of the game's rules."""
        return self._machine.opened.version

    @property
    def commitment(self) -> str | None:
        commitment = self._machine.opened.commitment
        return None if commitment is None else commitment.hex()

    @property
    def rules(self) -> Any:
        return self._machine.rules

    @property
    def seats(self) -> int:
        return self._machine.seats

    @property
    def players(self) -> tuple[str, ...]:
        """The names of those seated so far."""
        return tuple([sat.name for sat in self._machine.sitters])

    @property
    def to_reveal(self) -> tuple[int, ...]:
        """The seats whose nonces the deal is waiting for; none until every seat is taken."""
        machine = self._machine
        if machine.ended or len(machine.sitters) < machine.seats:
            return ()
        return tuple([seat for seat, nonce in enumerate(machine.nonces) if nonce is None])

    @property
    def over(self) -> bool:
        return self._machine.ended

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may act now. This can be a secret: tell a seat only of its own turn."""
        return self._machine.to_act

    @property
    def state(self) -> Any:
        self._machine.unwatched = False
        return self._machine.state

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._machine.events)

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self._machine.scores

    @property
    def digest(self) -> str:
        return self._machine.digest().hex()

    def legal(self, seat: int) -> tuple[Any, ...]:
        place = self._seat(seat)
        if self._machine.ended or not self._machine.dealt:
            return ()
        return self._machine.dispatch.legal(self._machine.state, place)

    def view(self, seat: int | None) -> Any:
        return self._machine.game.view(
            self._machine.state, None if seat is None else self._seat(seat)
        )

    def events_for(self, seat: int | None, start: int = 0) -> tuple[Event, ...]:
        """The events that a seat may see, from number `start` in its own numbering."""
        seat = None if seat is None else self._seat(seat)
        start = checked_number(start, "start", 0, 2**63)
        events = self._machine.events
        seen, known = self._seen.get(seat) or ([], 0)
        seen.extend(seen_by(self._machine.game, events[known:], seat))
        self._seen[seat] = seen, len(events)
        return tuple(seen[start:])

    def receipt(self, seat: int | None = None) -> Receipt:
        """With the digest up to the last event that `seat` saw, so as to betray no hidden one."""
        machine = self._machine
        seat = None if seat is None else self._seat(seat)
        count = count_through_last_seen(machine.game, machine.events, len(machine.events), seat)
        return Receipt(self.id, self.commitment, self._digest_through(count))

    def record(self) -> Record:
        return Record(self._machine.game, tuple(self._machine.events), self._machine.stored())

    def act(self, seat: int, action: Any, by: str = "player") -> tuple[Event, ...]:
        """Takes an action, or its text, and returns the new events, unredacted."""
        if self._file is not None:
            return self.commit(self.prepare(seat, action, by))
        known = len(self._machine.events)
        decided = self._act_in(self._machine, seat, action, by)
        events = self._machine.events
        return decided if len(events) == known + len(decided) else tuple(events[known:])

    def sit(
        self,
        name: str,
        player_id: str | None = None,
        nonce_hash: str | bytes | None = None,
        options: Any = None,
    ) -> int:
        """Takes the next seat, and returns its number."""
        self._take(self._after_sitting(name, player_id, nonce_hash, options))
        return len(self._machine.sitters) - 1

    def reveal(self, seat: int, nonce: str | bytes) -> tuple[Event, ...]:
        return self._take(self._after_revealing(seat, nonce))

    def abort(self, reason: str, seat: int | None = None) -> tuple[Event, ...]:
        """Ends the game without scores. With no `seat`, it names the first that owes a nonce."""
        return self._take(self._after_aborting(reason, seat))

    def prepare(self, seat: int, action: Any, by: str = "player") -> Step:
        after = self._machine.branch()
        self._act_in(after, seat, action, by)
        return self._step_to(after)

    def prepare_sit(
        self,
        name: str,
        player_id: str | None = None,
        nonce_hash: str | bytes | None = None,
        options: Any = None,
    ) -> Step:
        return self._step_to(self._after_sitting(name, player_id, nonce_hash, options))

    def prepare_reveal(self, seat: int, nonce: str | bytes) -> Step:
        return self._step_to(self._after_revealing(seat, nonce))

    def prepare_abort(self, reason: str, seat: int | None = None) -> Step:
        return self._step_to(self._after_aborting(reason, seat))

    def prepare_save(self) -> Step:
        """A step with no new events, for storing a table that has only just been opened."""
        return self._step_to(self._machine.branch())

    def commit(self, step: Step) -> tuple[Event, ...]:
        if not isinstance(step, Step):
            raise PaipuError(f"commit takes what prepare returned, not {type(step).__name__}")
        if step._before is not self._machine or step._known != len(self._machine.events):
            raise PaipuError("that step was not prepared from this table as it now is")
        if self._file is not None:
            self._file.append(step.frame.removeprefix(HEADER) if self._file.size else step.frame)
        self._move_to(step._after)
        self._mark_stored()
        return step.events

    def copy(self) -> Table:
        """The same game, to be played on separately, with no log."""
        return Table._begun(self._machine.copy(), None, False, self._clock)

    def close(self) -> None:
        """Lets go of the log, as the end of the game does. An unfinished game can be resumed."""
        if self._file is not None:
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __copy__(self) -> Table:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Table:
        return self.copy()

    def __repr__(self) -> str:
        stage = "over" if self.over else "in play" if self._machine.dealt else "not dealt"
        return f"<Table {self.game} {self.id}: {self._machine.actions} actions, {stage}>"

    @classmethod
    def _begun(
        cls, machine: Machine, log: FilePath | None, sync: bool, clock: Clock | None
    ) -> Table:
        table: Table = cls.__new__(cls)
        table._begin(machine, log, sync, clock)
        return table

    @classmethod
    def _resumed(cls, machine: Machine, file: LogFile | None, clock: Clock | None) -> Table:
        table = cls._begun(machine, None, False, clock)
        table._continue_in(file)
        return table

    def _begin(
        self, machine: Machine, log: FilePath | None, sync: bool, clock: Clock | None
    ) -> None:
        self._machine = machine
        self._clock = clock
        self._file: LogFile | None = None
        self._seen: dict[int | None, tuple[list[Event], int]] = {}
        self._framed_events = 0
        self._framed_bytes = 0
        if log is not None:
            step = self.prepare_save()
            self._file = open_for_new_game(log, sync=sync)
            try:
                self.commit(step)
            except BaseException:
                self.close()
                raise

    def _continue_in(self, file: LogFile | None) -> None:
        self._file = file
        self._mark_stored()

    def _mark_stored(self) -> None:
        self._framed_events = len(self._machine.events)
        self._framed_bytes = self._machine.encoded().size
        if self._machine.ended:
            self.close()

    def _digest_through(self, count: int) -> str:
        return self._machine.digest_through(count).hex()

    def _step_stored_as(self, frame: bytes) -> Step | None:
        """The move that another copy of this timed table stored; `None` for any other frame."""
        after = self._machine.branch()
        try:
            mark, first, *_ = decode_frame(after.game, frame)
            named = None if type(first) in CORE_TYPES else after.game.action_of((first,))
            if named is None or not isinstance(mark, Marked):
                return None
            after.act(named[0], named[1], mark)
            step = self._step_to(_closed_if_ended(after))
        except Exception:  # the game's own code need not foresee damaged events
            return None
        return step if step.frame == frame else None

    def _seat(self, seat: Any) -> int:
        to_act = self._machine.to_act
        if to_act and seat is to_act[0]:  # the quickest case to tell
            return seat
        return _checked_seat(seat, self._machine.seats)

    def _mark(self, by: str) -> Marked | None:
        if self._clock is None and by == "player":
            return None
        at = None if self._clock is None else moment_of(self._clock())
        return Marked(at, checked_text(by, "by"))

    def _act_in(self, machine: Machine, seat: int, action: Any, by: str) -> tuple[Event, ...]:
        decided = machine.act(self._seat(seat), machine.action_from(action), self._mark(by))
        _closed_if_ended(machine)
        return decided

    def _after_sitting(self, name: str, player_id: Any, nonce_hash: Any, options: Any) -> Machine:
        after = self._machine.branch()
        sat = sitting(after.game, after.next_seat(), name, player_id, nonce_hash, options)
        after.sit(sat, self._mark("player"))
        return _closed_if_ended(after)

    def _after_revealing(self, seat: int, nonce: str | bytes) -> Machine:
        after = self._machine.branch()
        after.reveal(revealing(after, self._seat(seat), nonce), self._mark("player"))
        return _closed_if_ended(after)

    def _after_aborting(self, reason: str, seat: int | None) -> Machine:
        after = self._machine.branch()
        reason = checked_text(reason, "the reason", _limits.REASON_CHARS)
        seat = next(iter(self.to_reveal), None) if seat is None else self._seat(seat)
        after.abort(Aborted(reason, seat), self._mark("player"))
        return _closed_if_ended(after)

    def _take(self, after: Machine) -> tuple[Event, ...]:
        if self._file is not None:
            return self.commit(self._step_to(after))
        events = tuple(after.events)
        self._move_to(after)
        return events

    def _move_to(self, after: Machine) -> None:
        after.take_over(self._machine)
        self._machine = after

    def _step_to(self, after: Machine) -> Step:
        encoded = after.encoded()
        if encoded.size > _limits.GAME_BYTES:
            raise LogError(f"this game would pass the limit of {_limits.GAME_BYTES:,} bytes")
        count = after.left_out + len(after.events) - self._framed_events
        frame = pack_frame(encoded.since(self._framed_bytes), count) if count else b""
        return Step(self._machine, after, frame if self._framed_events else HEADER + frame)


def _undealt(
    name: str | Game, rules: Any, setup: Any, seed: Seed | None, clock: Clock | None, meta: Any
) -> Machine:
    game = registry.game(name)
    if clock is not None and not callable(clock):
        raise PaipuError("a clock is a function that returns the time, such as time.time")
    at = None if clock is None else moment_of(clock())
    opened = opening(
        game, seed_bytes(seed), "drawn" if seed is None else "given", rules, setup, meta, at
    )
    machine = Machine(game, opened)
    machine.unwatched = True
    return machine


def _checked_seat(seat: Any, seats: int) -> int:
    if type(seat) is int and 0 <= seat < seats:
        return seat
    try:
        return checked_number(seat, "a seat", 0, seats - 1)
    except PaipuError as error:
        raise IllegalAction(str(error), "out_of_turn") from None


def _closed_if_ended(machine: Machine) -> Machine:
    if machine.ended:
        machine.close()
    return machine
