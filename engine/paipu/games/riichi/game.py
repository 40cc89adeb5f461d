"""Riichi mahjong as the engine sees it: where each of its rules and hooks lies."""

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
from paipu.core.model.hooks.exporter import Exporter
from paipu.core.model.hooks.importer import Importer
from paipu.core.model.hooks.terminal import Terminal
from paipu.games.riichi.dispatch import RiichiDispatch
from paipu.games.riichi.rules import (
    dealing,
    descriptions,
    endings,
    notation,
    recorded_moves,
    reducer,
    turns,
)
from paipu.games.riichi.rules.events import (
    STORED,
    Discarded,
    KanAdded,
    KanConcealed,
    RiichiDeclared,
)
from paipu.games.riichi.rules.options import Rules, Setup
from paipu.games.riichi.rules.state import BLIND, State
from paipu.games.riichi.rules.view import View, redact, view


class Riichi(Game[State, Action, View]):
    name = "riichi"
    titles: Mapping[str, str] = {"en": "Riichi mahjong", "zh": "立直麻将"}
    event_types = STORED
    rules_type = Rules
    setup_type = Setup
    _paipu_dispatch = RiichiDispatch()

    initial = delegate(State)
    start = delegate(dealing.start)
    to_act = delegate(turns.to_act)
    legal = delegate(turns.legal)
    decide = delegate(trusted(turns.decide))
    apply = delegate(reducer.apply)
    scores = delegate(endings.scores)
    view = delegate(view)
    redact = delegate(redact)
    action_of = delegate(turns.action_of)
    parse = delegate(notation.parse)
    describe = delegate(descriptions.describe)

    default_action = delegate(turns.default_action)
    spelled_out = delegate(recorded_moves.spelled_out)
    explain = delegate(recorded_moves.explain)
    sampler = lazy_delegate("paipu.games.riichi.bots.sampling:Sampler")
    encoder = lazy_delegate("paipu.games.riichi.bots.encoding:encoder")
    check_source = lazy_delegate("paipu.games.riichi.checks.source:check_source")
    deals = lazy_delegate("paipu.games.riichi.checks.deal_statistics:deals")
    tally = lazy_delegate("paipu.games.riichi.checks.tally:tally")
    pieces = lazy_delegate("paipu.games.riichi.checks.secrets:pieces")
    disguise_state = lazy_delegate("paipu.games.riichi.checks.secrets:disguise_state")
    disguise_event = lazy_delegate("paipu.games.riichi.checks.secrets:disguise_event")

    def seats(self, rules: Rules) -> int:
        return 4

    def web(self) -> Path | None:
        return Path(__file__).resolve().with_name("web")

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.riichi.bots.rule_bot import RuleBot

        return {"rule": RuleBot}

    def encoders(self, rules: object) -> Mapping[str, Encoder]:
        from paipu.games.riichi.bots.history import with_history

        plain = self.encoder(as_rules(self.rules_type, rules))
        return {"view": plain, "history": with_history(plain)}

    def protocols(self) -> Sequence[BotProtocol]:
        from paipu.games.riichi.protocols import PROTOCOLS

        return PROTOCOLS

    def importers(self) -> Sequence[Importer]:
        from paipu.games.riichi.importers import IMPORTERS

        return IMPORTERS

    def exporters(self) -> Sequence[Exporter]:
        from paipu.games.riichi.exporters import EXPORTERS

        return EXPORTERS

    def facts(self, state: State) -> dict[str, Any]:
        return {"points": state.points, "results": state.ended and state.ended.results}

    def terminal(self) -> Terminal:
        from paipu.games.riichi.terminal.commands import RiichiTerminal

        return RiichiTerminal(self)

    def can_play_on(self, state: State) -> bool:
        return state.phase != BLIND

    def invites_claims(self, event: Any) -> bool:
        return type(event) in (Discarded, RiichiDeclared, KanAdded, KanConcealed)
