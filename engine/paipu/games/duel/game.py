"""The duel as the engine sees it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.model.game import Game
from paipu.core.model.hooks.bots import BotMaker
from paipu.core.model.hooks.terminal import Terminal
from paipu.core.model.refusals import no_scores_yet
from paipu.games.duel.checks import secrets
from paipu.games.duel.rules import dealing, descriptions, notation, view
from paipu.games.duel.rules.events import STORED
from paipu.games.duel.rules.options import Options, Rules, Setup
from paipu.games.duel.rules.reducer import apply, apply_in_place
from paipu.games.duel.rules.state import NOBODY, State
from paipu.games.duel.rules.turns import action_of, decide, legal, random_action, scores, to_act


class Duel(Game):
    name = "duel"
    titles = {"en": "The duel", "zh": "对决"}  # noqa: RUF012
    event_types = STORED
    rules_type = Rules
    setup_type = Setup
    options_type = Options

    def seats(self, rules: Rules) -> int:
        return 2

    def initial(self, rules: Rules) -> State:
        return State()

    def check_options(self, rules: Rules, options: Options) -> None:
        if options.deck is not None:
            rules._deck(options.deck)

    def start(
        self, rules: Rules, setup: Setup | None, chance: Chance, options: tuple[Any, ...] = ()
    ) -> tuple[Event, ...]:
        return dealing.start(rules, setup, chance, options)

    def to_act(self, state: State) -> tuple[int, ...]:
        return to_act(state)

    def legal(self, state: State, seat: int) -> tuple[Any, ...]:
        return legal(state, seat)

    def decide(self, state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
        return decide(state, seat, action)

    def apply(self, state: State, event: Event) -> State:
        return state if type(event) in CORE_TYPES else apply(state, event)

    def _apply_in_place(self, state: State, event: Event) -> State:
        return apply_in_place(state, event) if type(self) is Duel else self.apply(state, event)

    def _random_action(self, state: State, seat: int, rng: BotRandom) -> Any:
        if type(self) is Duel:
            return random_action(state, rng)
        return Game._random_action(self, state, seat, rng)

    def view(self, state: State, seat: int | None) -> view.View:
        return view.view(state, seat)

    def redact(self, event: Event, seat: int | None) -> Event | None:
        return view.redact(event, seat)

    def action_of(self, events: Sequence[Any]) -> tuple[int, Any] | None:
        return action_of(events[0])

    def scores(self, state: State) -> tuple[int, ...]:
        if state.winner == NOBODY:
            raise no_scores_yet()
        return scores(state)

    def deals(self, rules: Rules, events: Sequence[Any]) -> Sequence[Any]:
        from paipu.games.duel.checks.deal_statistics import deals

        return deals(events)

    def roles(self, events: Sequence[Any]) -> tuple[str, ...]:
        from paipu.games.duel.checks.deal_statistics import roles

        return roles(events)

    def parse(self, text: str) -> Any:
        return notation.parse(text)

    def describe(self, event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
        return descriptions.describe(event, lang, names)

    def pieces(self, state: State) -> Iterable[Hashable]:
        return secrets.pieces(state)

    def disguise_state(self, state: State, seat: int | None, chance: Chance) -> State:
        return secrets.disguise_state(state, seat, chance)

    def disguise_event(self, event: Event, seat: int | None, chance: Chance) -> Event | None:
        return secrets.disguise_event(event, seat, chance)

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.duel.bots.rule_bot import AggroBot, ControlBot, RuleBot
        from paipu.games.duel.bots.search_bot import SearchBot

        return {"aggro": AggroBot, "control": ControlBot, "rule": RuleBot, "search": SearchBot}

    def sampler(self, view: Any, events: Sequence[Event]) -> Any:
        from paipu.games.duel.bots.sampling import Sampler

        return Sampler(view, events)

    def encoder(self, rules: Rules) -> Any:
        from paipu.games.duel.bots.encoding import DuelEncoder

        return DuelEncoder()

    def terminal(self) -> Terminal:
        from paipu.games.duel.terminal.commands import DuelTerminal

        return DuelTerminal(self)
