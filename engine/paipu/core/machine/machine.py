"""One game in progress: the rules of sitting, revealing, acting and ending, with no I/O.

Tables, bulk play, transcription and audit all drive this, so the core's rules are written once.
A step that is refused, or on which the game's own code fails, changes nothing.
"""

from typing import Any

from paipu import _limits
from paipu._errors import EndlessGame, IllegalAction, PaipuError
from paipu._ext.core.chance import Chance
from paipu._ext.core.hashes import hash_of
from paipu._numpy_values import plain, with_plain_fields
from paipu._words import quoted
from paipu.core.model.events import (
    Aborted,
    Action,
    Closed,
    Ended,
    Event,
    Marked,
    Opened,
    Revealed,
    Sat,
)
from paipu.core.model.fairness import chance_key
from paipu.core.model.game import Game
from paipu.core.model.refusals import out_of_turn
from paipu.core.model.settings import read_settings
from paipu.core.storage.codec import CLOSING, CLOSING_SIZE, encode_events
from paipu.core.storage.game_bytes import NO_BYTES, GameBytes

# Room is kept for the few events that end a game, so that a full one can still be aborted.
_MOST_EVENTS = _limits.GAME_EVENTS - 8
_NO_CHANCE = Chance(None)
_ACTION_TYPES: set[type] = set()  # those met so far, since `isinstance` is slow on a struct


class Machine:
    def __init__(self, game: Game, opened: Opened) -> None:
        self.game = game
        self.dispatch = game._paipu_dispatch
        self.opened = opened
        self.rules = read_settings(game.rules_type, opened.rules, "rules")
        self.seats = game.seats(self.rules)
        self.state = game.initial(self.rules)
        self.events: list[Event] = [opened]
        self.left_out = 0  # how many events come before those; none, unless this is a branch
        self.sitters: tuple[Sat, ...] = ()
        self.nonces: tuple[bytes | None, ...] = ()  # `None` while one is owed
        self.to_act: tuple[int, ...] = ()
        self.first_to_act = -1  # as a C number, which is quicker to compare
        self.actions = 0
        self.dealt = False
        self.ended = False
        self.closed = False
        self.scores: tuple[int, ...] | None = None
        self.unwatched = False  # while true, no caller keeps a state, so reducers may reuse it
        self._key: bytes | None = None
        self._chance = _NO_CHANCE  # until the deal; then started again for each action
        self._forked = len(opened.forks) > 0
        self._bytes = NO_BYTES
        self._encoded = 0  # how many of `events` are in `_bytes`; the rest are encoded on demand

    def copy(self) -> "Machine":
        return self._copy_with(self.events[:])

    def branch(self) -> "Machine":
        """A copy to try a step on. Its `events` are only the new ones, so it is cheap to make."""
        twin = self._copy_with([])
        twin.left_out += len(self.events)
        twin._bytes, twin._encoded = self.encoded(), 0
        return twin

    def take_over(self, trunk: "Machine") -> None:
        """Makes a branch whole, with the events of the machine it came from. That one is spent."""
        self._encoded += len(trunk.events)
        trunk.events.extend(self.events)
        self.events, self.left_out = trunk.events, trunk.left_out

    def _copy_with(self, events: list[Event]) -> "Machine":
        twin = Machine.__new__(Machine)
        twin.game = self.game
        twin.dispatch = self.dispatch
        twin.opened = self.opened
        twin.rules = self.rules
        twin.seats = self.seats
        twin.state = self.state
        twin.events = events
        twin.left_out = self.left_out
        twin.sitters = self.sitters
        twin.nonces = self.nonces
        twin.to_act = self.to_act
        twin.first_to_act = self.first_to_act
        twin.actions = self.actions
        twin.dealt = self.dealt
        twin.ended = self.ended
        twin.closed = self.closed
        twin.scores = self.scores
        twin.unwatched = self.unwatched = False  # now they share a state
        twin._key = self._key
        twin._chance = Chance(self._key) if self.dealt else _NO_CHANCE
        twin._forked = self._forked
        twin._bytes = self._bytes
        twin._encoded = self._encoded
        return twin

    def reopened(self, opened: Opened) -> "Machine":
        """A copy of an undealt game, under an opening that differs only in its seed."""
        twin = self.copy()
        twin.opened = twin.events[0] = opened
        twin.state = self.game.initial(self.rules)
        twin._bytes, twin._encoded = NO_BYTES, 0
        return twin

    def forget_events(self) -> None:
        """For a game that will never be stored. They are freed while still in the cache."""
        self.left_out += len(self.events)
        self.events = []

    def next_seat(self) -> int:
        self._demand_going()
        if len(self.sitters) == self.seats:
            raise PaipuError(f"all {self.seats} seats are taken")
        return len(self.sitters)

    def sit(self, sat: Sat, mark: Marked | None) -> None:
        if sat.seat != self.next_seat():
            raise PaipuError(f"seat {sat.seat} is taken out of order")
        if sat.options is not None:
            self.game.check_options(self.rules, self._options_of(sat))
        nonce = b"" if sat.nonce_hash is None else None
        self._gather(sat, self.sitters + (sat,), self.nonces + (nonce,), mark)  # noqa: RUF005

    def reveal(self, revealed: Revealed, mark: Marked | None) -> None:
        seat = revealed.seat
        self._demand_going()
        if len(self.sitters) < self.seats:
            raise PaipuError("nonces are revealed only once every seat is taken")
        if seat >= self.seats or self.nonces[seat] is not None:
            raise PaipuError(f"seat {seat} owes no nonce")
        if hash_of(revealed.nonce) != self.sitters[seat].nonce_hash:
            raise PaipuError(f"that nonce is not the one whose hash seat {seat} sat down with")
        nonces = (*self.nonces[:seat], revealed.nonce, *self.nonces[seat + 1 :])
        self._gather(revealed, self.sitters, nonces, mark)

    def act(self, seat: int, action: Any, mark: Marked | None) -> tuple[Event, ...]:
        """`take`, for an action that a caller made, whose fields may be NumPy's numbers."""
        try:
            return self.take(seat, action, mark)
        except IllegalAction:
            # Looking for those only now keeps that off the path of every other move.
            simple = with_plain_fields(action)
            if simple is action:
                raise
        return self.take(seat, simple, mark)

    def take(self, seat: int, action: Any, mark: Marked | None) -> tuple[Event, ...]:
        """Returns the game's own events, without the mark or the ending."""
        if seat != self.first_to_act or self.ended or not self.dealt:
            self._demand_turn(seat)
        if self._forked:
            self._chance = Chance(self._fork_key())
        self._chance._restart(self.actions + 1)
        room = _MOST_EVENTS - self.left_out - len(self.events)
        own = self.state if self.unwatched else self.dispatch.copy_to_act_on(self.state)
        events: tuple[Event, ...] | None = None
        if own is not None and room > 100:
            events = self.dispatch.act_in_place(own, seat, action, self._chance)
        is_applied = events is not None
        if events is None:
            events = self.dispatch.decide(self.state, seat, action, self._chance)
        if len(events) > room:
            raise EndlessGame(f"this game has reached the limit of {_limits.GAME_EVENTS:,} events")
        self._enter(own if is_applied else self._fold(events))
        if mark is not None:
            self.events.append(mark)
        self.actions += 1
        self._record(events)
        return events

    def abort(self, aborted: Aborted, mark: Marked | None) -> None:
        self._demand_going()
        if aborted.seat is not None and aborted.seat >= self.seats:
            raise PaipuError(f"there is no seat {aborted.seat}")
        if mark is not None:
            self.events.append(mark)
        self.events.append(aborted)
        self.to_act = ()
        self.ended = True

    def close(self) -> None:
        before = self.encoded()
        digest = before.digest(before.size)
        self.events.append(Closed(digest))
        self._bytes, self._encoded = before.plus(CLOSING + digest), len(self.events)
        self.to_act = ()
        self.ended = self.closed = True

    def action_from(self, given: Any) -> Any:
        """The action itself, or the one that its text spells."""
        if type(given) in _ACTION_TYPES:
            return given
        if isinstance(given, Action):
            _ACTION_TYPES.add(type(given))
            return given
        if not isinstance(given, str):
            raise IllegalAction(f"{quoted(given)} is not an action", "unreadable_action")
        if len(given) > _limits.ACTION_CHARS:
            limit = _limits.ACTION_CHARS
            raise IllegalAction(f"an action has at most {limit:,} characters", "unreadable_action")
        return self.game.parse(given if type(given) is str else plain(given))

    def encoded(self) -> GameBytes:
        if self._encoded < len(self.events):
            new = self.events[self._encoded :] if self._encoded else self.events
            stored = encode_events(new, self.game)
            self._bytes, self._encoded = self._bytes.plus(stored), len(self.events)
        return self._bytes

    def stored(self) -> bytes:
        """Every event's stored bytes, end to end."""
        return self.encoded().since(0)

    def adopt(self, stored: bytes) -> None:
        """Takes a log's own bytes for the events so far, since the digest is over those."""
        self._bytes, self._encoded = NO_BYTES.plus(stored), len(self.events)

    def digest(self) -> bytes:
        """It covers every event but the closing one, which holds it."""
        encoded = self.encoded()
        return encoded.digest(encoded.size - CLOSING_SIZE if self.closed else encoded.size)

    def digest_through(self, count: int) -> bytes:
        """The digest as it was after that many events."""
        if count == len(self.events):
            return self.digest()
        encoded = self.encoded()
        later = encode_events(self.events[count:], self.game)
        return encoded.digest(encoded.size - len(later))

    def _gather(
        self,
        event: Event,
        sitters: tuple[Sat, ...],
        nonces: tuple[Any, ...],
        mark: Marked | None,
    ) -> None:
        """Records a sitting or a reveal, and the deal if it is the last of them."""
        ready = len(sitters) == self.seats and None not in nonces
        opening: tuple[Event, ...] = ()
        if ready:
            seed, setup = self.opened.seed, self.opened.setup
            key = None if seed is None else chance_key(seed, nonces)
            arranged = (
                None if setup is None else read_settings(self.game.setup_type, setup, "setup")
            )
            options = tuple([self._options_of(sat) for sat in sitters])
            chance = Chance(key)
            opening = self.game.start(self.rules, arranged, chance, options)
            self._enter(self._fold(opening))
            self._key, self._chance, self.dealt = key, chance, True
        if mark is not None:
            self.events.append(mark)
        self.events.append(event)
        self.sitters, self.nonces = sitters, nonces
        self._record(opening)

    def _options_of(self, sat: Sat) -> Any:
        text = sat.options
        return None if text is None else read_settings(self.game.options_type, text, "options")

    def _fold(self, events: tuple[Event, ...]) -> Any:
        state = self.state
        for event in events:
            if self.unwatched:
                state = self.dispatch.apply_in_place(state, event)
            else:
                state = self.dispatch.apply(state, event)
        return state

    def _enter(self, state: Any) -> None:
        """The last of a step that can fail, and the first that changes anything."""
        to_act = self.dispatch.to_act(state)
        if to_act:
            self.first_to_act = to_act[0]
        else:
            self._end(state)
        self.state = state
        self.to_act = to_act

    def _end(self, state: Any) -> None:
        scores = self.game.scores(state)
        if len(scores) != self.seats:
            raise PaipuError(f"{self.game.name} gives {len(scores)} scores, not one a seat")
        self.scores, self.ended = scores, True

    def _record(self, events: tuple[Event, ...]) -> None:
        for event in events:
            self.events.append(event)
        if self.scores is not None:
            self.events.append(Ended(self.scores))

    def _fork_key(self) -> bytes | None:
        for fork in reversed(self.opened.forks):
            if fork.seed is not None and fork.at <= self.actions:
                return chance_key(fork.seed, ())
        return self._key

    def _demand_turn(self, seat: int) -> None:
        if seat in self.to_act:
            return
        self._demand_going()
        if not self.dealt:
            raise IllegalAction("the cards are not dealt yet", "out_of_turn", zh="还没有发牌")
        raise out_of_turn(seat)

    def _demand_going(self) -> None:
        if self.ended:
            raise IllegalAction("the game is over", "after_end", zh="牌局已经结束")
