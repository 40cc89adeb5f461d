"""The duel as the engine sees it: where each of its rules and hooks lies."""

from collections.abc import Mapping
from pathlib import Path

from paipu.core.arrays.encoders import as_rules
from paipu.core.loading.result_checks import trusted
from paipu.core.model.delegate import delegate, lazy_delegate
from paipu.core.model.events import Action
from paipu.core.model.game import Game
from paipu.core.model.hooks.bots import BotMaker
from paipu.core.model.hooks.encoder import Encoder
from paipu.core.model.hooks.terminal import Terminal
from paipu.games.duel.dispatch import DuelDispatch
from paipu.games.duel.rules import dealing, descriptions, notation, reducer, turns
from paipu.games.duel.rules.events import STORED
from paipu.games.duel.rules.options import Options, Rules, Setup
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View, redact, view


class Duel(Game[State, Action, View]):
    name = "duel"
    titles: Mapping[str, str] = {"en": "The duel", "zh": "对决"}
    event_types = STORED
    rules_type = Rules
    setup_type = Setup
    options_type = Options
    _paipu_dispatch = DuelDispatch()

    start = delegate(dealing.start)
    to_act = delegate(turns.to_act)
    legal = delegate(turns.legal)
    decide = delegate(trusted(turns.decide))
    apply = delegate(reducer.apply)
    scores = delegate(turns.scores)
    view = delegate(view)
    redact = delegate(redact)
    action_of = delegate(turns.action_of)
    parse = delegate(notation.parse)
    describe = delegate(descriptions.describe)

    choices = lazy_delegate("paipu.games.duel.deck_choices:choices")
    sampler = lazy_delegate("paipu.games.duel.bots.sampling:Sampler")
    encoder = lazy_delegate("paipu.games.duel.bots.encoding:encoder")
    deals = lazy_delegate("paipu.games.duel.checks.deal_statistics:deals")
    roles = lazy_delegate("paipu.games.duel.checks.deal_statistics:roles")
    traits = lazy_delegate("paipu.games.duel.checks.traits:traits")
    pieces = lazy_delegate("paipu.games.duel.checks.secrets:pieces")
    disguise_state = lazy_delegate("paipu.games.duel.checks.secrets:disguise_state")
    disguise_event = lazy_delegate("paipu.games.duel.checks.secrets:disguise_event")

    def seats(self, rules: Rules) -> int:
        return 2

    def initial(self, rules: Rules) -> State:
        return State(rules)

    def check_options(self, rules: Rules, options: Options) -> None:
        if isinstance(options.deck, tuple):
            rules._deck(options.deck)

    def bots(self) -> Mapping[str, BotMaker]:
        from paipu.games.duel.bots.rule_bot import AggroBot, ControlBot, RuleBot
        from paipu.games.duel.bots.search_bot import SearchBot

        return {"aggro": AggroBot, "control": ControlBot, "rule": RuleBot, "search": SearchBot}

    def encoders(self, rules: object) -> Mapping[str, Encoder]:
        from paipu.games.duel.bots.history import with_history

        rules = as_rules(self.rules_type, rules)
        plain = self.encoder(rules)
        return {"view": plain, "history": with_history(plain, rules)}

    def terminal(self) -> Terminal:
        from paipu.games.duel.terminal.commands import DuelTerminal

        return DuelTerminal(self)

    def web(self) -> Path | None:
        return Path(__file__).resolve().with_name("web")
