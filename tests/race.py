"""A small game at two versions, for tests of rules that change.

Version 2 differs in its events, legal actions, views, words, default move and bots, so a test
notices any part of paipu that asks the wrong one. All above `SECOND_RELEASE` is the first release.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from paipu import Action, Added, Encoder, Event, Game, IllegalAction, Settings


class Rules(Settings):
    goal: Annotated[int, Meta(ge=1, le=200)] = 30


class Step(Action):
    size: int

    def __str__(self):
        return f"step {self.size}"


class Moved(Event, tag=0):
    seat: int
    size: int
    distance: int


class Lined(Event, tag=1):
    """The runners line up."""


class State(Struct, frozen=True):
    rules: Settings
    places: tuple[int, ...] = (0, 0)
    turn: int | None = None


class View(Struct, frozen=True):
    places: tuple[int, ...]
    pace: str


class Longest:
    def __init__(self, seed):
        pass

    def choose(self, view, legal):
        return legal[-1]


class AlwaysTwo(Longest):
    slow = True

    def choose(self, view, legal):
        return Step(2)


class RaceEncoder(Encoder):
    def __init__(self, sizes):
        super().__init__([Step(size) for size in sizes], [("places", 2)])

    def encode(self, view):
        return bytearray(view.places)


class RaceV1(Game):
    """Each step goes its size and 0 or 1 more. The first to reach the goal wins."""

    name = "race"
    event_types = (Moved, Lined)
    rules_type = Rules
    sizes, pace = (1, 2), "walks"

    def seats(self, rules):
        return 2

    def initial(self, rules):
        return State(rules)

    def start(self, rules, setup, chance, options=()):
        return [Lined()]

    def to_act(self, state):
        return [] if state.turn is None else [state.turn]

    def legal(self, state, seat):
        return [Step(size) for size in self.sizes] if seat == state.turn else []

    def decide(self, state, seat, action, chance):
        if action not in self.legal(state, seat):
            raise IllegalAction(f"a step is one of {self.sizes}")
        return [self.moved(state, seat, action.size, chance)]

    def moved(self, state, seat, size, chance):
        return Moved(seat, size, size + chance.below(2))

    def apply(self, state, event):
        if isinstance(event, Lined):
            return replace(state, turn=0)
        places = list(state.places)
        places[event.seat] += event.distance
        over = places[event.seat] >= state.rules.goal
        return replace(state, places=tuple(places), turn=None if over else 1 - event.seat)

    def scores(self, state):
        return [1 if place >= state.rules.goal else -1 for place in state.places]

    def view(self, state, seat):
        return View(state.places, self.pace)

    def redact(self, event, seat):
        return event

    def action_of(self, events):
        return None if isinstance(events[0], Lined) else (events[0].seat, Step(events[0].size))

    def parse(self, text):
        if text not in ("step 1", "step 2", "step 3"):
            raise IllegalAction("type step 1, for example", "unreadable_action")
        return Step(int(text[-1]))

    def describe(self, event, lang="en", names=()):
        if isinstance(event, Lined):
            return ""
        return f"{self.name_of(event.seat, names, lang)} {self.pace} {event.distance}"

    def bots(self):
        return {"rule": Longest, "search": AlwaysTwo, "retired": Longest}

    def encoder(self, rules):
        return RaceEncoder(self.sizes)


# SECOND_RELEASE


class ShorterRules(Settings):
    goal: Annotated[int, Meta(ge=1, le=100)] = 30
    tailwind: Added[int] = 0


class Ran(Event, tag=0):
    seat: int
    size: int
    distance: int
    tailwind: Added[int] = 0


class AlwaysThree(AlwaysTwo):
    def choose(self, view, legal):
        return Step(3)


class Race(RaceV1):
    """Each step goes four times its size, and 0 or 1 more."""

    version = 2
    earlier = (RaceV1,)
    event_types = (Ran, Lined)
    rules_type = ShorterRules
    sizes, pace = (1, 2, 3), "runs"

    def moved(self, state, seat, size, chance):
        tailwind = state.rules.tailwind
        return Ran(seat, size, 4 * size + chance.below(2) + tailwind, tailwind)

    def default_action(self, state, seat):
        return Step(2)

    def bots(self):
        return {"rule": Longest, "search": AlwaysThree}
