"""Plays one game for `check_game`, and checks the laws, which all games obey, at each step."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.bots import bot_maker
from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.model.fairness import bot_seed, seed_bytes
from paipu.core.model.game import Game
from paipu.core.model.redaction import seen_by
from paipu.core.table import Table

T = TypeVar("T")
Law = Callable[["CheckedGame"], None]

SAMPLE_SIZE = 12  # how many of a seat's legal actions are tried at each step
_EXAMINED_ACTIONS = 1_000  # past this, a game is only played on to see that it ends


class Violation(Exception):
    """A law does not hold; the message says how."""


class Case(msgspec.Struct, frozen=True):
    """All that decides a game. `choices` are places in `legal`; after them `bot` plays."""

    rules: Any
    options: Any
    setup: Any
    bot: str
    seed: str
    choices: tuple[int, ...] = ()


class Failure(msgspec.Struct, frozen=True):
    law: Law | None  # `None` if the game could not even be played
    problem: str
    cause: BaseException | None
    case: Case
    actions: int
    events: tuple[Event, ...]


class CheckedGame:
    table: Table

    def __init__(self, game: Game, case: Case) -> None:
        self.game = game
        self.case = case
        self.actions: list[tuple[int, Any]] = []
        self.states: list[Any] = []  # copies, from the deal on
        self.before: Any = None  # a copy of the state before the latest step
        self.events: list[Event] = []  # the game's own, of the latest step
        self.listed: dict[Any, None] = {}  # every action that has been legal, in order
        self.disguised: set[str] = set()  # the hooks that have changed something
        self._key = seed_bytes(case.seed)
        self._rng = BotRandom(bot_seed(self._key) - 1)
        self._streams = 0
        self._law: Law | None = None

    @property
    def viewers(self) -> tuple[int | None, ...]:
        return (*range(self.table.seats), None)

    def new_table(self) -> Table:
        case = self.case
        return Table(
            self.game, rules=case.rules, options=case.options, setup=case.setup, seed=case.seed
        )

    def chance(self, number: int | None = None) -> Chance:
        """A stream that the table never uses: a fresh one, or the same for the same `number`."""
        self._streams += 1
        return Chance(self._key, self._streams if number is None else number)

    def sample(self, things: Sequence[T], most: int) -> Sequence[T]:
        """A sample that depends only on the case and the step, so that a failure comes again."""
        if len(things) <= most:
            return things
        rng = BotRandom(bot_seed(self._key) + 64 + len(self.actions))
        return [things[rng.below(len(things))] for _ in range(most)]

    def run(
        self, at_every_step: Sequence[Law], at_the_end: Sequence[Law], most_actions: int = -1
    ) -> Failure | None:
        try:
            self._play(at_every_step, most_actions)
            self._check(at_the_end)
        except Violation as violation:
            return self._failure(str(violation), violation.__cause__)
        except Exception as error:
            return self._failure(f"{type(error).__name__}: {error}", error)
        return None

    def _play(self, laws: Sequence[Law], most_actions: int) -> None:
        self.table = table = self.new_table()
        maker = bot_maker(self.game, self.case.bot)
        bots = [maker(bot_seed(self._key) + seat) for seat in range(table.seats)]
        state, events = self.game.initial(table.rules), table.events
        while True:
            if len(self.actions) < _EXAMINED_ACTIONS:
                self.before, state = state, copy.deepcopy(table.state)
                self.states.append(state)
                self.events = [event for event in events if type(event) not in CORE_TYPES]
                self._check(laws)
            if table.over or len(self.actions) == most_actions:
                return
            seat = table.to_act[self._rng.below(len(table.to_act))]
            action = self._choice(bots, seat, events)
            events = table.act(seat, action)
            self.actions.append((seat, action))

    def _choice(self, bots: Sequence[Any], seat: int, events: Sequence[Event]) -> Any:
        for viewer, bot in enumerate(bots):
            if hasattr(bot, "observe"):
                for event in seen_by(self.game, events, viewer):
                    bot.observe(event)
        legal = self.table.legal(seat)
        if len(self.actions) < len(self.case.choices):
            return legal[self.case.choices[len(self.actions)] % len(legal)]
        choice = bots[seat].choose(self.table.view(seat), legal)
        action = self.game.parse(choice) if isinstance(choice, str) else choice
        if action not in legal:
            raise Violation(f"the bot {self.case.bot} chooses «{action}», which is not legal")
        return action

    def _check(self, laws: Sequence[Law]) -> None:
        for self._law in laws:
            self._streams = 1_000 * len(self.actions)
            self._law(self)
        self._law = None

    def _failure(self, problem: str, cause: BaseException | None) -> Failure:
        events = self.table.events if hasattr(self, "table") else ()
        return Failure(self._law, problem, cause, self.case, len(self.actions), events)


def viewer_name(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def difference(one: Any, other: Any) -> str:
    """The first field in which two values differ, or else both of them."""
    if type(one) is type(other):
        for name in getattr(one, "__match_args__", None) or getattr(one, "__slots__", ()):
            first, second = getattr(one, name), getattr(other, name)
            if first != second:
                return f"{name} is {first!r:.300} or {second!r:.300}"
    return f"{one!r:.300} or {other!r:.300}"
