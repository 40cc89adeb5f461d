"""A game as long as a test likes, with secret moves, that counts the work asked of it."""

import statistics
import tracemalloc
from contextlib import contextmanager

from msgspec import Struct

from paipu import Action, Event, Game, IllegalAction, Settings

EARLY, LATE = 48, 6000  # events


class Rules(Settings):
    moves: int = 20_000
    warm_up: int = 0  # events before the first move, which are quicker to store than moves


class Go(Action):
    size: int

    def __str__(self):
        return f"go {self.size}"


class Called(Event, tag=0):
    seat: int
    size: int


class Answered(Event, tag=1):
    seat: int
    size: int


class Warmed(Event, tag=2):
    lap: int


class State(Struct, frozen=True):
    left: int


class Marathon(Game):
    """Seat 0 calls, which invites claims, and seat 1 answers in secret."""

    name = "marathon"
    event_types = (Called, Answered, Warmed)
    rules_type = Rules
    events_handled = 0

    def seats(self, rules):
        return 2

    def initial(self, rules):
        return State(rules.moves)

    def start(self, rules, setup, chance, options=()):
        return [Warmed(1000 + lap) for lap in range(rules.warm_up)]

    def to_act(self, state):
        return [state.left % 2] if state.left else []

    def legal(self, state, seat):
        return [Go(1), Go(2)] if seat in self.to_act(state) else []

    def decide(self, state, seat, action, chance):
        if action.size > 2:
            raise IllegalAction("that is too far")
        return [(Called, Answered)[seat](seat, action.size)]

    def apply(self, state, event):
        Marathon.events_handled += 1
        return state if isinstance(event, Warmed) else State(state.left - 1)

    def scores(self, state):
        return [0, 0]

    def view(self, state, seat):
        return State(state.left // 2)

    def redact(self, event, seat):
        Marathon.events_handled += 1
        return None if isinstance(event, Answered) and seat != event.seat else event

    def invites_claims(self, event):
        return isinstance(event, Called)

    def action_of(self, events):
        Marathon.events_handled += 1
        return None if isinstance(events[0], Warmed) else (events[0].seat, Go(events[0].size))

    def parse(self, text):
        return Go(int(text.removeprefix("go ")))

    def describe(self, event, lang="en", names=()):
        if isinstance(event, Warmed):
            return ""
        return f"{self.name_of(event.seat, names, lang)} goes {event.size}"


class Work:
    """What a round of moves costs: events given to the game, and the most memory held at once.

    Any copy of the log, or of its bytes, shows in the second.
    """

    def __init__(self):
        self._events, self._bytes = [], []

    @contextmanager
    def of_a_round(self):
        Marathon.events_handled = 0
        tracemalloc.start()
        try:
            yield
            self._bytes.append(tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()
        self._events.append(Marathon.events_handled)

    def assert_no_more_than(self, early):
        """By medians, since now and then a list must grow, or a cache be filled."""
        assert 0 < statistics.median(self._events) <= statistics.median(early._events)
        # The log's last block of bytes is copied, and may be fuller.
        assert statistics.median(self._bytes) < statistics.median(early._bytes) + 8_000
