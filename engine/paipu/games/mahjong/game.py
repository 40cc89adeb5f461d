"""Chinese Official mahjong as the engine sees it: where each of its rules and hooks lies."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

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
from paipu.games.mahjong.dispatch import MahjongDispatch
from paipu.games.mahjong.rules import (
    dealing,
    descriptions,
    notation,
    payments,
    recorded_moves,
    reducer,
    turns,
)
from paipu.games.mahjong.rules.events import STORED, Discarded, KongAdded
from paipu.games.mahjong.rules.options import Rules, Setup
from paipu.games.mahjong.rules.state import BLIND, State
from paipu.games.mahjong.rules.view import View, redact, view
from paipu.pieces.tiles.tile import WINDS


class Mahjong(Game[State, Action, View]):
    name = "mahjong"
    titles: Mapping[str, str] = {"en": "Chinese Official mahjong", "zh": "国标麻将"}
    event_types = STORED
    rules_type = Rules
    setup_type = Setup
    _paipu_dispatch = MahjongDispatch()

    initial = delegate(State)
    start = delegate(dealing.start)
    to_act = delegate(turns.to_act)
    legal = delegate(turns.legal)
    decide = delegate(trusted(turns.decide))
    apply = delegate(reducer.apply)
    scores = delegate(payments.scores)
    view = delegate(view)
    redact = delegate(redact)
    action_of = delegate(turns.action_of)
    parse = delegate(notation.parse)
    describe = delegate(descriptions.describe)

    default_action = delegate(turns.default_action)
    spelled_out = delegate(recorded_moves.spelled_out)
    explain = delegate(recorded_moves.explain)
    sampler = lazy_delegate("paipu.games.mahjong.bots.sampling:Sampler")
    encoder = lazy_delegate("paipu.games.mahjong.bots.encoding:encoder")
    deals = lazy_delegate("paipu.games.mahjong.checks.deal_statistics:deals")
    roles = lazy_delegate("paipu.games.mahjong.checks.deal_statistics:roles")
    pieces = lazy_delegate("paipu.games.mahjong.checks.secrets:pieces")
    disguise_state = lazy_delegate("paipu.games.mahjong.checks.secrets:disguise_state")
    disguise_event = lazy_delegate("paipu.games.mahjong.checks.secrets:disguise_event")

    def seats(self, rules: Rules) -> int:
        return rules.seats

    def facts(self, state: State) -> dict[str, Any]:
        won = state.won
        return {"winner": None if won is None else won.seat, "fan": 0 if won is None else won.total}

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

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.mahjong.bots.rule_bot import RuleBot
        from paipu.games.mahjong.bots.search_bot import SearchBot

        return {"rule": RuleBot, "search": SearchBot}

    def encoders(self, rules: object) -> Mapping[str, Encoder]:
        from paipu.games.mahjong.bots.history import with_history

        rules = as_rules(self.rules_type, rules)
        plain = self.encoder(rules)
        return {"view": plain, "history": with_history(plain, rules.seats)}

    def protocols(self) -> Sequence[BotProtocol]:
        from paipu.games.mahjong.protocols import PROTOCOLS

        return PROTOCOLS

    def importers(self) -> Sequence[Importer]:
        from paipu.games.mahjong.importers import IMPORTERS

        return IMPORTERS

    def terminal(self) -> Terminal:
        from paipu.games.mahjong.terminal.commands import MahjongTerminal

        return MahjongTerminal(self)

    def web(self) -> Path | None:
        return Path(__file__).resolve().with_name("web")
