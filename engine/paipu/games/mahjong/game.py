"""Chinese Official mahjong as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from paipu._errors import IllegalAction
from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.hooks.bots import BotMaker
from paipu.core.model.hooks.importer import Importer
from paipu.core.model.hooks.terminal import Terminal
from paipu.core.model.refusals import no_scores_yet
from paipu.games.mahjong.checks import secrets
from paipu.games.mahjong.rules import (
    dealing,
    descriptions,
    notation,
    payments,
    recorded_moves,
    view,
)
from paipu.games.mahjong.rules.events import STORED, Discarded, KongAdded
from paipu.games.mahjong.rules.options import Rules, Setup
from paipu.games.mahjong.rules.reducer import apply, apply_in_place
from paipu.games.mahjong.rules.state import BLIND, OVER, State
from paipu.games.mahjong.rules.turns import (
    action_of,
    decide,
    default_action,
    legal,
    random_action,
    to_act,
)
from paipu.pieces.tiles.tile import WINDS, Tile


class Mahjong(Game):
    name = "mahjong"
    titles = {"en": "Chinese Official mahjong", "zh": "国标麻将"}  # noqa: RUF012
    event_types = STORED
    rules_type = Rules
    setup_type = Setup

    def seats(self, rules: Rules) -> int:
        return rules.seats

    def initial(self, rules: Rules) -> State:
        return State(rules)

    def start(
        self, rules: Rules, setup: Setup | None, chance: Chance, options: tuple[Any, ...] = ()
    ) -> tuple[Event, ...]:
        return dealing.start(rules, setup, chance)

    def to_act(self, state: State) -> tuple[int, ...]:
        return to_act(state)

    def legal(self, state: State, seat: int) -> tuple[Any, ...]:
        return legal(state, seat)

    def decide(self, state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
        return decide(state, seat, action, chance)

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def _apply_in_place(self, state: State, event: Event) -> State:
        return apply_in_place(state, event) if type(self) is Mahjong else self.apply(state, event)

    def _random_action(self, state: State, seat: int, rng: BotRandom) -> Any:
        if type(self) is Mahjong:
            return random_action(state, seat, rng)
        return Game._random_action(self, state, seat, rng)

    def view(self, state: State, seat: int | None) -> view.View:
        return view.view(state, seat)

    def redact(self, event: Event, seat: int | None) -> Event | None:
        return view.redact(event, seat)

    def action_of(self, events: Sequence[Any]) -> tuple[int, Any] | None:
        return action_of(events[0])

    def scores(self, state: State) -> tuple[int, ...]:
        if state.phase != OVER:
            raise no_scores_yet()
        return payments.payments(state)

    def facts(self, state: State) -> dict[str, Any]:
        won = state.won
        return {"winner": None if won is None else won.seat, "fan": 0 if won is None else won.total}

    def default_action(self, state: State, seat: int) -> Any:
        return default_action(state, seat)

    def spelled_out(self, state: State, seat: int | None, action: Any) -> recorded_moves.Moves:
        return recorded_moves.spelled_out(state, seat, action)

    def explain(self, state: State, seat: int, action: Any) -> IllegalAction | None:
        return recorded_moves.false_claim(state, seat, action)

    def can_play_on(self, state: State) -> bool:
        return state.phase != BLIND

    def invites_claims(self, event: Any) -> bool:
        return type(event) is Discarded or type(event) is KongAdded

    def rematch(self, rules: Rules, state: State, played: int) -> dict[str, Any]:
        """The deal passes on, and the round wind too once every seat has dealt."""
        options: dict[str, Any] = msgspec.to_builtins(rules)
        options["dealer"] = state.after(state.dealer)
        if played % state.seats == 0:
            options["round_wind"] = WINDS[(WINDS.index(rules.round_wind) + 1) % 4]
        return options

    def pieces(self, state: State) -> list[Tile | None]:
        return secrets.pieces(state)

    def disguise_state(self, state: State, seat: int | None, chance: Chance) -> State:
        return secrets.disguise_state(state, seat, chance)

    def disguise_event(self, event: Event, seat: int | None, chance: Chance) -> Any:
        return secrets.disguise_event(event, seat, chance)

    def deals(self, rules: Rules, events: Sequence[Any]) -> Sequence[Any]:
        from paipu.games.mahjong.checks.deal_statistics import deals

        return deals(rules, events)

    def roles(self, events: Sequence[Any]) -> tuple[str, ...]:
        from paipu.games.mahjong.checks.deal_statistics import roles

        return roles(events)

    def parse(self, text: str) -> Any:
        return notation.parse(text)

    def describe(self, event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
        return descriptions.describe(event, lang, names)

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.mahjong.bots.rule_bot import RuleBot
        from paipu.games.mahjong.bots.search_bot import SearchBot

        return {"rule": RuleBot, "search": SearchBot}

    def sampler(self, view: Any, events: Sequence[Event]) -> Any:
        from paipu.games.mahjong.bots.sampling import Sampler

        return Sampler(view, events)

    def encoder(self, rules: Rules) -> Any:
        from paipu.games.mahjong.bots.encoding import MahjongEncoder

        return MahjongEncoder()

    def importers(self) -> Sequence[Importer]:
        from paipu.games.mahjong.importers import IMPORTERS

        return IMPORTERS

    def terminal(self) -> Terminal:
        from paipu.games.mahjong.terminal.commands import MahjongTerminal

        return MahjongTerminal(self)
