"""A small game as three releases of it might be: first, with added fields, and with new rules."""

import msgspec

import paipu
from paipu import Action, Added, Event, Game, IllegalAction, Settings, Terminal
from paipu.core.model.hooks.deal_statistics import Deal, Layout
from paipu.core.model.hooks.importer import Transcript
from tests.support import play_on


class Take(Action, frozen=True):
    stones: int

    def __str__(self):
        return f"take {self.stones}"


class State(msgspec.Struct, frozen=True):
    rules: Settings
    stones: int = 0
    turn: int = 0


class Setup(Settings, frozen=True):
    stones: int = 5


class Greedy:
    def __init__(self, seed):
        pass

    def choose(self, view, legal):
        return legal[-1]


class Tallies:
    """Reads lines such as `tally 2 2 1`."""

    name = "tallies"

    def recognises(self, head):
        return head.startswith("tally")

    def read(self, lines):
        for number, line in enumerate(lines, 1):
            yield Transcript(f"line {number}", {}, [f"take {n}" for n in line.split()[1:]])


class NimTerminal(Terminal):
    def instructions(self, lang):
        return f"Take up to {self.game.most} stones."


class FirstRelease(Game):
    """Whoever takes the last stone wins."""

    class Rules(Settings, frozen=True):
        stake: int = 1

    class Options(Settings, frozen=True):
        colour: str = "grey"

    class Heap(msgspec.Struct, frozen=True):
        stones: int

    class Took(Event, tag=1, frozen=True):
        seat: int
        stones: int

    name, titles, most = "nim", {"en": "Nim", "zh": "取石子"}, 2
    rules_type, options_type, setup_type = Rules, Options, Setup
    Piled = msgspec.defstruct(
        "Piled", [("heaps", tuple[Heap, ...])], bases=(Event,), tag=0, frozen=True
    )
    event_types = Piled, Took

    def seats(self, rules):
        return 2

    def initial(self, rules):
        return State(rules)

    def start(self, rules, setup, chance, options=()):
        return (self.Piled((self.Heap((setup or Setup()).stones),)),)

    def to_act(self, state):
        return (state.turn,) if state.stones else ()

    def legal(self, state, seat):
        most = min(self.most, state.stones) * (seat == state.turn)
        return tuple(Take(stones) for stones in range(1, most + 1))

    def decide(self, state, seat, action, chance):
        if action not in self.legal(state, seat):
            raise IllegalAction(f"take at most {self.most}")
        return (self.Took(seat, action.stones),)

    def apply(self, state, event):
        if isinstance(event, self.Piled):
            return State(state.rules, event.heaps[0].stones)
        return State(state.rules, state.stones - event.stones, 1 - event.seat)

    def view(self, state, seat):
        return {"stones": state.stones}

    def redact(self, event, seat):
        return event

    def describe(self, event, lang="en", names=()):
        return f"{names[event.seat]} takes {event.stones}" if isinstance(event, self.Took) else ""

    def action_of(self, events):
        took = events[0]
        return (took.seat, Take(took.stones)) if isinstance(took, self.Took) else None

    def scores(self, state):
        return tuple(-self.most if seat == state.turn else self.most for seat in range(2))

    def parse(self, text):
        return Take(int(text.removeprefix("take ")))

    def deals(self, rules, events):
        layout = Layout("stones", (("white", 1), ("black", self.most)), (("heap", 1 + self.most),))
        return [Deal(layout, (bytes([0, *[1] * self.most]),), (), None)]

    def bots(self):
        return {"greedy": Greedy}

    def importers(self):
        return (Tallies(),)

    def terminal(self):
        return NimTerminal(self)


class WithAddedFields(FirstRelease):
    """The same version, with a new option of each kind, and new fields in its events."""

    class Rules(FirstRelease.Rules, frozen=True):
        loud: Added[bool] = False

    class Options(FirstRelease.Options, frozen=True):
        hat: Added[str] = ""

    class Setup(Setup, frozen=True):
        marbles: Added[int] = 0

    class Heap(FirstRelease.Heap, frozen=True):
        shiny: Added[bool] = False

    class Took(FirstRelease.Took, tag=1, frozen=True):
        shouted: Added[bool] = False
        echoes: Added[int] = 0

    rules_type, options_type, setup_type = Rules, Options, Setup
    Piled = msgspec.defstruct(
        "Piled", [("heaps", tuple[Heap, ...])], bases=(Event,), tag=0, frozen=True
    )
    event_types = Piled, Took

    def start(self, rules, setup, chance, options=()):
        return (self.Piled((self.Heap((setup or Setup()).stones, rules.loud),)),)

    def decide(self, state, seat, action, chance):
        [took] = super().decide(state, seat, action, chance)
        return (msgspec.structs.replace(took, shouted=state.rules.loud),)


class SecondVersion(FirstRelease):
    version, earlier, most = 2, (FirstRelease,), 3


def record_under(game, seed=1, **terms):
    table = paipu.Table(game, players=["Ann", "Bo"], seed=seed, **terms)
    return play_on(table, seed).record()
