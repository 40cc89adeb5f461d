"""Dou Dizhu as the engine sees it: where each of its rules and hooks lies."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from paipu.core.arrays.encoders import as_rules
from paipu.core.loading.result_checks import trusted
from paipu.core.model.delegate import delegate, lazy_delegate
from paipu.core.model.events import Action
from paipu.core.model.game import Game
from paipu.core.model.hooks.bot_protocol import BotProtocol
from paipu.core.model.hooks.bots import BotMaker
from paipu.core.model.hooks.encoder import Encoder
from paipu.core.model.hooks.importer import Importer
from paipu.core.model.hooks.terminal import Terminal
from paipu.games.doudizhu.dispatch import DouDizhuDispatch
from paipu.games.doudizhu.rules import notation, setup
from paipu.games.doudizhu.rules.events import STORED
from paipu.games.doudizhu.rules.house import descriptions, recorded_moves, reducer, scoring, turns
from paipu.games.doudizhu.rules.house.events import HOUSE_EVENTS
from paipu.games.doudizhu.rules.house.view import redact, view
from paipu.games.doudizhu.rules.options import Rules, Setup
from paipu.games.doudizhu.rules.scoring import product
from paipu.games.doudizhu.rules.state import State
from paipu.games.doudizhu.rules.view import View


class DouDizhu(Game[State, Action, View]):
    name = "doudizhu"
    titles: Mapping[str, str] = {"en": "Dou Dizhu", "zh": "斗地主"}
    event_types = STORED + HOUSE_EVENTS
    rules_type = Rules
    setup_type = Setup
    _paipu_dispatch = DouDizhuDispatch()

    initial = delegate(State)
    start = delegate(turns.start)
    to_act = delegate(turns.to_act)
    legal = delegate(turns.legal)
    decide = delegate(trusted(turns.decide))
    apply = delegate(reducer.apply)
    scores = delegate(scoring.scores)
    view = delegate(view)
    redact = delegate(redact)
    action_of = delegate(turns.action_of)
    parse = delegate(notation.parse)
    describe = delegate(descriptions.describe)

    default_action = delegate(turns.default_action)
    notation = delegate(notation.exact_text)
    spelled_out = delegate(recorded_moves.spelled_out)
    _check_typed = delegate(setup.check_counted)
    sampler = lazy_delegate("paipu.games.doudizhu.bots.sampling:Sampler")
    encoder = lazy_delegate("paipu.games.doudizhu.bots.house_encoding:encoder")
    deals = lazy_delegate("paipu.games.doudizhu.checks.deal_statistics:deals")
    roles = lazy_delegate("paipu.games.doudizhu.checks.deal_statistics:roles")
    pieces = lazy_delegate("paipu.games.doudizhu.checks.secrets:pieces")
    disguise_state = lazy_delegate("paipu.games.doudizhu.checks.secrets:disguise_state")
    disguise_event = lazy_delegate("paipu.games.doudizhu.checks.secrets:disguise_event")

    def seats(self, rules: Rules) -> int:
        return 3

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "landlord": state.landlord,
            "winner": state.winner,
            "multiplier": product(scoring.factors(state)),
            "winning_side": "landlord" if state.winner == state.landlord else "peasants",
        }

    def can_play_on(self, state: State) -> bool:
        return not any(state.unknown)

    def sides(self, state: State) -> tuple[tuple[int, ...], ...]:
        peasants = tuple([seat for seat in range(3) if seat != state.landlord])
        return ((state.landlord,), peasants) if len(peasants) == 2 else ()

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.doudizhu.bots.rule_bot import RuleBot
        from paipu.games.doudizhu.bots.search_bot import SearchBot

        return {"rule": RuleBot, "search": SearchBot}

    def encoders(self, rules: object) -> Mapping[str, Encoder]:
        from paipu.games.doudizhu.bots.history import with_history

        plain = self.encoder(as_rules(self.rules_type, rules))
        return {"view": plain, "history": with_history(plain)}

    def protocols(self) -> Sequence[BotProtocol]:
        from paipu.games.doudizhu.protocols import PROTOCOLS

        return PROTOCOLS

    def importers(self) -> Sequence[Importer]:
        from paipu.games.doudizhu.importers import IMPORTERS

        return IMPORTERS

    def terminal(self) -> Terminal:
        from paipu.games.doudizhu.terminal.commands import DouDizhuTerminal

        return DouDizhuTerminal(self)

    def web(self) -> Path | None:
        return Path(__file__).resolve().with_name("web")
