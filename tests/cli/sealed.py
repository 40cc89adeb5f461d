"""A game in plain Python with what Dou Dizhu lacks: seats that act at once, in secret."""

import msgspec

from paipu import IllegalAction
from paipu.core.model.events import Action, Event, Settings
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Flag, Question, Terminal


class Rules(Settings, frozen=True):
    highest: int = 3
    doubled: bool = False
    motto: str = ""


class Options(Settings, frozen=True):
    colour: str = "grey"


class Offer(Action, frozen=True):
    coins: int

    def __str__(self):
        return f"offer {self.coins}"


class Begun(Event, tag=0, frozen=True):
    colours: tuple[str, ...]


class Offered(Event, tag=1, frozen=True):
    seat: int
    coins: int


class State(msgspec.Struct, frozen=True):
    rules: Rules
    colours: tuple[str, ...] = ()
    offers: tuple[int | None, ...] = ()


class Listener:
    """Offers one coin for each event of the game's own that it was told of."""

    def __init__(self, seed):
        self.heard = 0

    def observe(self, event):
        self.heard += isinstance(event, (Begun, Offered))

    def choose(self, view, legal):
        return Offer(self.heard)


class Cheat:
    def __init__(self, seed):
        pass

    def choose(self, view, legal):
        return Offer(99)


class SealedBids(Game):
    name = "sealed"
    event_types = (Begun, Offered)
    rules_type = Rules
    options_type = Options

    def seats(self, rules):
        return 3

    def initial(self, rules):
        return State(rules)

    def start(self, rules, setup, chance, options=()):
        return (Begun(tuple((chosen or Options()).colour for chosen in options)),)

    def to_act(self, state):
        return tuple(seat for seat, coins in enumerate(state.offers) if coins is None)

    def legal(self, state, seat):
        return tuple(map(Offer, range(state.rules.highest + 1))) * (seat in self.to_act(state))

    def decide(self, state, seat, action, chance):
        if action not in self.legal(state, seat):
            raise IllegalAction(f"the most is {state.rules.highest}")
        return (Offered(seat, action.coins),)

    def apply(self, state, event):
        if isinstance(event, Begun):
            return State(state.rules, event.colours, (None,) * 3)
        offers = [event.coins if n == event.seat else old for n, old in enumerate(state.offers)]
        return State(state.rules, state.colours, tuple(offers))

    def view(self, state, seat):
        return {"rules": state.rules, "colours": state.colours}

    def redact(self, event, seat):
        return None if isinstance(event, Offered) and event.seat != seat else event

    def action_of(self, events):
        return (events[0].seat, Offer(events[0].coins)) if isinstance(events[0], Offered) else None

    def scores(self, state):
        return state.offers

    def parse(self, text):
        return Offer(int(text.removeprefix("offer ")))

    def describe(self, event, lang="en", names=()):
        return f"{names[event.seat]} offers {event.coins}" if isinstance(event, Offered) else ""

    def bots(self):
        return {"listener": Listener, "cheat": Cheat}

    def terminal(self):
        return SealedTerminal(self)


class SealedTerminal(Terminal):
    flags = (
        Flag("colour", "The colour to wear.", ("play", "deal"), "NAME"),
        Flag("high-stakes", "Allow nine coins.", ("play", "deal", "simulate")),
    )

    def configure(self, flags, rules):
        rules = {"highest": 9, **rules} if flags.get("high-stakes") else rules
        return rules, {"colour": flags["colour"]} if "colour" in flags else {}

    def questions(self, lang):
        return [Question("colour", "Which colour?", {"red": "Red", "blue": "Deep blue"})]
