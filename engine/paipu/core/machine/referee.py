"""Plays a log's steps again through the rules, and demands the very same events."""

from typing import Any

import msgspec

from paipu._errors import IllegalAction, PaipuError
from paipu._words import printable, quoted
from paipu.core.machine.machine import Machine
from paipu.core.machine.recorded_moves import explained, false_claims
from paipu.core.model.descriptions import describe
from paipu.core.model.events import (
    CORE_TYPES,
    Aborted,
    Closed,
    Ended,
    Event,
    Marked,
    Opened,
    Refused,
    Reported,
    Revealed,
    Sat,
    is_transcript,
)
from paipu.core.model.fairness import commitment_of
from paipu.core.model.game import Game
from paipu.core.model.json_data import to_json
from paipu.core.model.settings import read_document


class Fault(msgspec.Struct, frozen=True):
    code: str
    event: int
    message: str
    action: int | None = None  # counted from 1, where an action is at fault


class Referee:
    """After `run`, `faults` says what is wrong, and `machine` is the game as far as it is sound."""

    def __init__(self, game: Game, events: tuple[Any, ...], named: tuple[Any, ...] = ()) -> None:
        self.game = game
        self.events = events
        self.faults: list[Fault] = []
        self.closed = False
        self._named = named or tuple(map(game._paipu_dispatch.named_by, events))
        self._at = 0

    def run(self, most_actions: int = -1) -> None:
        try:
            self.machine = Machine(self.game, self.events[0])
            self._check_opening(self.events[0])
        except PaipuError as error:
            self._fault("malformed", str(error))
            return
        self._at = 1
        self.machine.unwatched = True
        try:
            while self._at < len(self.events):
                if (
                    self.machine.dealt and self.machine.actions == most_actions
                ) or not self._step():
                    break
        except Exception as error:
            # A game's code need not foresee forged events, and other games are still to be checked.
            problem = printable(repr(error)[:200])
            self._fault("malformed", f"the rules fail on this event: {problem}")
        self.machine.unwatched = False

    def _check_opening(self, opened: Opened) -> None:
        if opened.meta is not None:
            read_document(opened.meta, "meta")
        if opened.origin == "transcribed":
            if opened.seed is not None or opened.commitment is not None:
                self._fault("wrong_commitment", "a transcribed game has no seed or commitment")
        elif opened.seed is None:
            self._fault("wrong_commitment", "the seed that was committed to is missing")
        elif commitment_of(opened.game, opened.rules, opened.seed) != opened.commitment:
            self._fault("wrong_commitment", "the seed and rules do not match the commitment")

    def _step(self) -> bool:
        """Checks one step; false if nothing after it can be judged."""
        event = self.events[self._at]
        mark = None
        if type(event) is Marked and self._at + 1 < len(self.events):
            mark = event
            self._at += 1
            event = self.events[self._at]
        if self.closed:
            return self._fault("after_end", f"the game is closed, yet: {self._words(event)}")
        named = self._named[self._at]
        if named is None and type(event) in CORE_TYPES:
            return self._core_step(event, mark)
        if self.machine.ended:
            return self._fault("after_end", f"the game is over, yet: {self._words(event)}")
        if named is None:
            code = event.mismatch
            return self._fault(code, f"nothing in the rules leads to: {self._words(event)}")
        known = len(self.machine.events)
        try:
            self.machine.take(named[0], named[1], mark)
        except IllegalAction as refusal:
            return self._refuse(refusal)
        except PaipuError as error:
            return self._fault("wrong_deal", str(error))
        return self._compare(known if mark is None else known + 1)

    def _core_step(self, event: Any, mark: Marked | None) -> bool:
        kind = type(event)
        known = len(self.machine.events)
        try:
            if kind is Sat:
                self.machine.sit(event, mark)
            elif kind is Revealed:
                self.machine.reveal(event, mark)
            elif kind is Aborted:
                self.machine.abort(event, mark)
            else:
                return self._bookkeeping(event, mark)
        except IllegalAction:
            return self._fault("after_end", f"the game is over, yet: {self._words(event)}")
        except PaipuError as error:
            return self._fault("wrong_nonce" if kind is Revealed else "malformed", str(error))
        return self._compare(known if mark is None else known + 1)

    def _bookkeeping(self, event: Any, mark: Marked | None) -> bool:
        kind = type(event)
        if kind is Closed and mark is None:
            self.closed = True
        elif kind is Refused and mark is None and is_transcript(self.machine.opened):
            self._judge_refused(event)
        elif kind is Reported and mark is None and is_transcript(self.machine.opened):
            # Claims made any earlier could not be held against the result.
            if self._at + 1 < len(self.events) and type(self.events[self._at + 1]) is not Closed:
                return self._fault("malformed", "what the source claims must come last")
            self._judge_reported(event)
        elif self.machine.ended:
            return self._fault("after_end", f"the game is over, yet: {self._words(event)}")
        elif kind is Ended:
            return self._fault("wrong_scores", f"the game is not over, yet: {self._words(event)}")
        else:
            return self._fault("malformed", f"this has no place here: {self._words(event)}")
        self._at += 1
        return True

    def _judge_refused(self, refused: Refused) -> None:
        try:
            self.machine.copy().act(refused.seat, self.machine.action_from(refused.action), None)
        except IllegalAction as refusal:
            self._refuse(explained(refusal, self.machine, refused.seat, refused.action))
        except PaipuError as error:
            self._fault("wrong_deal", str(error))
        else:
            self._fault("wrong_events", f"{quoted(refused.action)} is legal, yet it is refused")

    def _judge_reported(self, reported: Reported) -> None:
        try:
            problems = [] if self.machine.scores is None else false_claims(self.machine, reported)
        except PaipuError as error:
            self._fault("malformed", str(error))
            return
        for problem in problems:
            self._fault("wrong_scores", problem)

    def _compare(self, start: int) -> bool:
        """Demands that the log go on with the events that the machine has from `start`."""
        for place in range(start, len(self.machine.events)):
            expected = self.machine.events[place]
            if self._at == len(self.events):
                return self._fault("unfinished", f"the log stops before: {self._words(expected)}")
            found = self.events[self._at]
            if expected is not found and expected != found:
                return self._mismatch(expected, found)
            self._at += 1
        return True

    def _mismatch(self, expected: Event, found: Event) -> bool:
        code = expected.mismatch
        if code == Event.mismatch and not self.machine.actions:
            code = "wrong_deal"
        theirs, ours = self._words(found), self._words(expected)
        if theirs == ours:
            theirs, ours = printable(to_json(found)[:600]), printable(to_json(expected)[:600])
        source = "the rules"
        if code == "wrong_deal":
            source = f"its {'setup' if is_transcript(self.machine.opened) else 'seed'} and rules"
        return self._fault(code, f"the log has «{theirs}», but {source} give «{ours}»")

    def _words(self, event: Event) -> str:
        return printable((describe(self.game, event) or to_json(event))[:600])

    def _refuse(self, refusal: IllegalAction) -> bool:
        number = self.machine.actions + 1
        self.faults.append(Fault(refusal.code, self._at, f"action {number}: {refusal}", number))
        return False

    def _fault(self, code: str, message: str) -> bool:
        self.faults.append(Fault(code, self._at, message))
        return False
