"""A game as its log tells it: read-only, and replayable to any point."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn

from paipu._arguments import checked_number
from paipu._errors import LogError, PaipuError
from paipu._words import printable
from paipu.core.model.events import (
    CORE_TYPES,
    Aborted,
    Closed,
    Ended,
    Event,
    Marked,
    Opened,
    Revealed,
    Sat,
)
from paipu.core.model.fairness import Seed, game_id
from paipu.core.model.game import Game
from paipu.core.model.settings import read_document, read_settings
from paipu.core.replay import state_after
from paipu.core.storage.codec import (
    NotInstalled,
    Undecodable,
    core_events,
    decode_named,
    events_digest,
)
from paipu.core.storage.stored_games import StoredGame
from paipu.log.frames import HEADER, pack_frame

if TYPE_CHECKING:
    from paipu.core.table import Table
    from paipu.log.sources import FilePath


class Record:
    """Replay trusts the events; `paipu.audit` is what checks them. `bytes(record)` is its log."""

    _is_proven = False  # `transcribe` has just played all of it, and found its claims true

    def __init__(
        self, game: Game, events: tuple[Event, ...], stored: bytes, named: tuple[Any, ...] = ()
    ) -> None:
        assert isinstance(events[0], Opened)
        self._game = game
        self._events = events
        self._stored = stored
        self._opened = events[0]
        if named:
            self._named = named

    @property
    def events(self) -> tuple[Event, ...]:
        return self._events

    @property
    def id(self) -> str:
        return game_id(self._opened, b"" if self._opened.commitment else self._digest)

    @property
    def game(self) -> str:
        return self._opened.game

    @property
    def version(self) -> int:
        """Of the game's rules."""
        return self._opened.version

    @property
    def installed(self) -> bool:
        """Whether that version is installed. If not, what needs the rules raises `LogError`."""
        return True

    @property
    def parent(self) -> str | None:
        """The id of the game that this one was forked from."""
        return self._opened.forks[-1].parent if self._opened.forks else None

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(event.name for event in self._events if isinstance(event, Sat))

    @property
    def rules(self) -> Any:
        return read_settings(self._game.rules_type, self._opened.rules, "rules")

    @property
    def meta(self) -> dict[str, Any]:
        return read_document(self._opened.meta or "{}", "meta")

    @cached_property
    def actions(self) -> tuple[tuple[int, Any], ...]:
        """Pairs of seat and action."""
        return tuple(filter(None, self._named))

    @property
    def over(self) -> bool:
        return self._ending is not None

    @property
    def scores(self) -> tuple[int, ...] | None:
        """By seat; `None` if the game is unfinished or was aborted."""
        return self._ending.scores if isinstance(self._ending, Ended) else None

    @property
    def digest(self) -> str:
        return self._digest.hex()

    @property
    def started(self) -> float | None:
        """Seconds since 1970; `None` if the table had no clock."""
        return None if self._opened.at is None else self._opened.at / 1000

    @property
    def ended(self) -> float | None:
        """The time of the last step; `None` if that was taken with no clock."""
        if not self.over:
            return None
        for place in reversed(range(len(self._events))):
            if self._named[place] or isinstance(self._events[place], (Aborted, Revealed, Sat)):
                mark = self._events[place - 1]
                return mark.at / 1000 if isinstance(mark, Marked) and mark.at is not None else None
        return None

    def state_at(self, n: int) -> Any:
        """The state after `n` actions; 0 is the deal."""
        n = checked_number(n, "the number of actions", 0, len(self.actions))
        return self._trusting(state_after, self._game, self.rules, self._events, self._named, n)

    def view_at(self, n: int, seat: int | None) -> Any:
        if seat is not None:
            seat = checked_number(seat, "a seat", 0, self._game.seats(self.rules) - 1)
        return self._trusting(self._game.view, self.state_at(n), seat)

    def steps(self) -> Iterator[tuple[int, Any, tuple[Any, ...], Any]]:
        """Each decision as its seat met it: seat, view, legal actions, and the action taken."""
        for state, named in self._positions():
            if named is not None:
                seat, action = named
                view = self._trusting(self._game.view, state, seat)
                yield seat, view, self._trusting(self._game.legal, state, seat), action

    def fork(self, n: int, seed: Seed | None = None, *, log: FilePath | None = None) -> Table:
        """A new table after `n` actions. Later chance is this game's, unless `seed` is given."""
        from paipu.core.resume_and_fork import fork

        return fork(
            self, checked_number(n, "the number of actions", 0, len(self.actions)), seed, log
        )

    def _positions(self) -> Iterator[tuple[Any, tuple[int, Any] | None]]:
        """The state before each action, with that action; and then the last state."""
        state = self._game.initial(self.rules)
        for event in self._events:
            if type(event) not in CORE_TYPES:
                if named := self._game._paipu_dispatch.named_by(event):
                    yield state, named
                state = self._trusting(self._game.apply, state, event)
        yield state, None

    def _trusting(self, function: Any, *arguments: Any) -> Any:
        # Reducers make no checks, so events that no game could produce may trip them up.
        try:
            return function(*arguments)
        except (
            PaipuError,
            LookupError,
            ValueError,
            ArithmeticError,
            TypeError,
            AttributeError,
        ) as error:
            raise LogError(f"game {self.id} does not follow the rules; audit it") from error

    @cached_property
    def _named(self) -> tuple[Any, ...]:
        return tuple(map(self._game._paipu_dispatch.named_by, self._events))

    @cached_property
    def _ending(self) -> Event | None:
        return next((e for e in reversed(self._events) if isinstance(e, (Ended, Aborted))), None)

    @property
    def _digest(self) -> bytes:
        return events_digest(self._stored, type(self._events[-1]) is Closed)

    def __bytes__(self) -> bytes:
        return HEADER + pack_frame(self._stored, len(self._events))

    def __eq__(self, other: object) -> bool:
        return self._stored == other._stored if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._stored)

    def __reduce__(self) -> tuple[Any, ...]:
        return any_record, (self._stored, len(self._events))

    def __repr__(self) -> str:
        result = self.scores or ("aborted" if self.over else "unfinished")
        return f"<Record {self.game} {self.id}: {len(self.actions)} actions, {result}>"


class _UninstalledRecord(Record):
    """A game that can be listed and copied, but not replayed. Its own events are `None`."""

    def __init__(self, events: tuple[Any, ...], stored: bytes, problem: str) -> None:
        self._events, self._stored, self._opened = events, stored, events[0]
        self._problem = problem
        # A step of the game's own begins with the first of its events after a mark.
        self._named = tuple([type(event) is Marked for event in (None, *events[:-1])])

    def _refuse(self) -> NoReturn:
        raise LogError(f"game {self.id} cannot be replayed: {self._problem}")

    events = actions = _game = property(_refuse)

    @property
    def installed(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"<Record {printable(self.game)} {self.id}: version {self.version}, not installed>"


def record_of(game: StoredGame, file: str, number: int) -> Record:
    """The record of a stored game; `file` and `number` are for the error if there is none."""
    if game.damage is not None:
        torn = game.damage.code == "torn_tail"
        advice = "Table.resume sets that aside" if torn else "audit it to see what is left"
        raise LogError(f"{file}, game {number}: {game.damage.message}; {advice}")
    try:
        record = any_record(game.stored, game.count)
    except Undecodable as error:
        raise LogError(f"{file}, game {number}, event {error.event}: {error}") from None
    last = record._events[-1]
    if not isinstance(last, Closed):
        if any(isinstance(event, Closed) for event in record._events):
            raise LogError(f"{file}, game {number}: events follow its closing; audit it")
    elif last.digest.hex() != record.digest:
        raise LogError(f"{file}, game {number}: its events do not match its digest; audit it")
    return record


def any_record(stored: bytes, count: int) -> Record:
    """As `decode_record`, but a game that is not installed is a record too."""
    try:
        return decode_record(stored, count)
    except NotInstalled as error:
        return _UninstalledRecord(core_events(stored, count), stored, str(error))


def decode_record(stored: bytes, count: int) -> Record:
    game, events, named = decode_named(stored, count)
    return Record(game, events, stored, named)
