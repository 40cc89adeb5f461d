"""Dou Dizhu as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.hooks.bots import BotMaker
from paipu.core.model.hooks.terminal import Terminal
from paipu.core.model.refusals import no_scores_yet
from paipu.games.doudizhu.checks import secrets
from paipu.games.doudizhu.rules import dealing, descriptions, notation, scoring, view
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.events import STORED
from paipu.games.doudizhu.rules.options import Rules, Setup
from paipu.games.doudizhu.rules.reducer import apply, apply_in_place
from paipu.games.doudizhu.rules.setup import check_counted
from paipu.games.doudizhu.rules.state import NOBODY, State
from paipu.games.doudizhu.rules.turns import action_of, decide, legal, random_action, to_act
from paipu.pieces.cards import Card


class DouDizhu(Game):
    name = "doudizhu"
    titles = {"en": "Dou Dizhu", "zh": "斗地主"}  # noqa: RUF012
    event_types = STORED
    rules_type = Rules
    setup_type = Setup

    def seats(self, rules: Rules) -> int:
        return 3

    def initial(self, rules: Rules) -> State:
        return State(rules)

    def start(
        self, rules: Rules, setup: Setup | None, chance: Chance, options: tuple[Any, ...] = ()
    ) -> tuple[Event, ...]:
        return dealing.start(rules, setup, chance)

    def _check_typed(self, setup: Setup) -> None:
        check_counted(setup)
        for redeal in setup.redeals:
            check_counted(redeal, is_redeal=True)

    def to_act(self, state: State) -> tuple[int, ...]:
        return to_act(state)

    def legal(self, state: State, seat: int) -> tuple[Any, ...]:
        return legal(state, seat)

    def decide(self, state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
        return decide(state, seat, action, chance)

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def _apply_in_place(self, state: State, event: Event) -> State:
        return apply_in_place(state, event) if type(self) is DouDizhu else self.apply(state, event)

    def _random_action(self, state: State, seat: int, rng: BotRandom) -> Any:
        if type(self) is DouDizhu:
            return random_action(state, seat, rng)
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
        return scoring.scores(state)

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "landlord": state.landlord,
            "winner": state.winner,
            "multiplier": scoring.multiplier(state),
        }

    def can_play_on(self, state: State) -> bool:
        return not any(state.unknown)

    def pieces(self, state: State) -> list[Card]:
        return secrets.pieces(state)

    def disguise_state(self, state: State, seat: int | None, chance: Chance) -> State:
        return secrets.disguise_state(state, seat, chance)

    def disguise_event(self, event: Event, seat: int | None, chance: Chance) -> Event | None:
        return secrets.disguise_event(event, seat, chance)

    def deals(self, rules: Rules, events: Sequence[Any]) -> Sequence[Any]:
        from paipu.games.doudizhu.checks.deal_statistics import deals

        return deals(events)

    def roles(self, events: Sequence[Any]) -> tuple[str, ...]:
        from paipu.games.doudizhu.checks.deal_statistics import roles

        return roles(events)

    def parse(self, text: str) -> Any:
        return notation.parse(text)

    def notation(self, action: Any) -> str:
        return notation.exact_text(action) if isinstance(action, Play) else str(action)

    def describe(self, event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
        return descriptions.describe(event, lang, names)

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.doudizhu.bots.rule_bot import RuleBot
        from paipu.games.doudizhu.bots.search_bot import SearchBot

        return {"rule": RuleBot, "search": SearchBot}

    def sides(self, state: State) -> tuple[tuple[int, ...], ...]:
        peasants = tuple([seat for seat in range(3) if seat != state.landlord])
        return ((state.landlord,), peasants) if len(peasants) == 2 else ()

    def sampler(self, view: Any, events: Sequence[Event]) -> Any:
        from paipu.games.doudizhu.bots.sampling import Sampler

        return Sampler(view, events)

    def encoder(self, rules: Rules) -> Any:
        from paipu.games.doudizhu.bots.encoding import encoder_for

        return encoder_for(rules.variant)

    def terminal(self) -> Terminal:
        from paipu.games.doudizhu.terminal.commands import DouDizhuTerminal

        return DouDizhuTerminal(self)
