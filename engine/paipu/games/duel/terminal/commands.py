"""The duel at the command line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from paipu._errors import PaipuError
from paipu._words import name_of, quoted, say
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Choices, Flag, Flags, Question, Shown, Terminal
from paipu.games.duel.card_files.decks import read_deck
from paipu.games.duel.card_files.pools import read_cards
from paipu.games.duel.rules import notation
from paipu.games.duel.rules.cards import MOST_CRYSTALS, Card, folded
from paipu.games.duel.rules.descriptions import card_name, hero_name
from paipu.games.duel.rules.effects.heroes import HEROES, checked_hero
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.pools.validation import card_named
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View, view
from paipu.system.text_files import checked_encoding

if TYPE_CHECKING:
    from rich.console import RenderableType

_PLAYING = ("deal", "play", "simulate", "arena")


class DuelTerminal(Terminal):
    """Rich is imported only to draw, since every command reads the flags."""

    roles = (("first", "先手"), ("second", "后手"))
    flags = (
        Flag("cards", "Your own pool: CSV, JSON or TOML.", (*_PLAYING, "hand", "serve"), "FILE"),
        Flag(
            "deck",
            "Your own deck of 30; or one for each seat.",
            (*_PLAYING, "hand"),
            "FILE",
            by_seat=True,
        ),
        Flag(
            "encoding",
            "Of those files; by default, detected.",
            (*_PLAYING, "hand", "serve"),
            "NAME",
        ),
        Flag(
            "hero",
            f"Your hero: {', '.join(HEROES)}; or one for each seat.",
            _PLAYING,
            "HERO",
            by_seat=True,
        ),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # Each file is read once: it may be a pipe, and its notices should not be repeated.
        self._pools: dict[str, list[dict[str, Any]]] = {}
        self._decks: dict[str, list[str]] = {}
        self._encoding: str | None = None

    def table(self, view: View, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.duel.terminal.drawing import board

        return board(view, names, {} if view.seat is None else {view.seat: view.hand}, lang)

    def exposed(self, state: State, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.duel.terminal.drawing import board

        hands = {seat: state.side(seat).hand for seat in range(2)}
        return board(view(state, None), names, hands, lang)

    def deal(self, state: State, names: Sequence[str], lang: str, verbose: bool) -> Shown:
        from rich.console import Group
        from rich.text import Text

        from paipu.games.duel.terminal.drawing import card_list

        sides = state.side0, state.side1
        hands = [sorted(side.hand, key=lambda card: card.cost) for side in sides]
        decks = [side.deck[side.drawn :] for side in sides]
        parts: list[RenderableType] = []
        for seat, side in enumerate(sides):
            first = say(lang, ", starts", "，先手") if seat == state.turn else ""
            title = f"{name_of(seat, names, lang)} ({hero_name(side.hero, lang)}){first}"
            parts += [Text(title, style="bold"), card_list(hands[seat], lang)]
            if verbose:
                deck = say(lang, ", ", "、").join(card_name(card, lang) for card in decks[seat])
                parts.append(Text(say(lang, "Deck, from the top: ", "牌库（自顶起）：") + deck))
        heroes = [side.hero for side in sides]
        data = {"first": state.turn, "heroes": heroes, "hands": hands, "decks": decks}
        return Shown(data, Group(*parts))

    def hand(self, text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
        """Shows the checked deck if one is given, else the cards in `text`, else the pool."""
        from rich.console import Group
        from rich.text import Text

        from paipu.games.duel.terminal.drawing import card_list, cost_curve

        kind, cards = self._cards_asked_for(text, rules, _given(flags).get("deck"))
        costs = Counter(card.cost for card in cards)
        curve = {cost: costs[cost] for cost in sorted({*range(MOST_CRYSTALS + 1), *costs})}
        mean = round(sum(card.cost for card in cards) / len(cards), 2)
        title = {
            "deck": say(lang, "A legal deck", "卡组合规"),
            "pool": say(lang, "The pool", "卡池"),
            "cards": say(lang, "In the pool", "卡池中"),
        }[kind]
        english = f": {len(cards)} card{'s' * (len(cards) > 1)}, mean cost {mean:g}"
        title += say(lang, english, f"：{len(cards)} 张，平均费用 {mean:g}")
        listed = card_list(cards, lang, counted=kind == "deck")
        parts = [Text(title, style="bold"), listed, Text(), cost_curve(curve, lang)]
        data = {"kind": kind, "cards": cards, "curve": curve, "mean_cost": mean}
        return Shown(data, Group(*parts))

    def configure(self, flags: Flags, rules: Choices) -> tuple[Choices, Choices]:
        given = _given(flags)
        self._encoding = checked_encoding(given.get("encoding"))
        if "cards" in given:
            if "pool" in rules:
                raise PaipuError("--cards and --rule pool=... both give the pool; use one of them")
            rules = {**rules, "pool": self._pool(given["cards"])}
        options: Choices = {}
        if "deck" in given:
            options["deck"] = self._deck(given["deck"], rules.get("pool", "starter"))
        if "hero" in given:
            options["hero"] = checked_hero(given["hero"])
        return rules, options

    def questions(self, lang: str) -> Sequence[Question]:
        answers = {
            name: say(lang, f"{name}: {hero.power}", f"{hero.zh}：{hero.power_zh}")
            for name, hero in HEROES.items()
        }
        aliases = {word: hero.name for hero in HEROES.values() for word in (hero.zh, *hero.aliases)}
        return [Question("hero", say(lang, "Choose your hero", "请选择英雄"), answers, aliases)]

    def label(self, action: Any, lang: str) -> str:
        return say(lang, str(action), notation.chinese(action))

    def instructions(self, lang: str) -> str:
        if lang == "zh":
            meanings = "；".join(f"{each.zh}：{each.meaning_zh}" for each in KEYWORDS.values())
            return (
                "召唤 2 到 1（第 2 张手牌放到最左）、攻击 1 3、攻击 1 英雄、技能、技能 我方 2、"
                f"技能 敌方 英雄、弃牌 4、结束。简写：s 2 1、a 1 h、p、d 4、e。\n{meanings}。"
            )
        meanings = "; ".join(f"{each.name}: {each.meaning}" for each in KEYWORDS.values())
        return (
            "summon 2 at 1 (second card, leftmost place), attack 1 3, attack 1 hero, power, "
            "power my 2, power enemy hero, discard 4 or end. In short: s 2 1, a 1 h, p, d 4, e.\n"
            f"{meanings}."
        )

    def _cards_asked_for(
        self, text: str | None, rules: Rules, deck: str | None
    ) -> tuple[str, list[Card]]:
        if not rules.cards:
            raise PaipuError(
                "each game makes its own random pool; to see one's cards, use paipu deal"
            )
        if deck is not None and text:
            raise PaipuError(f"give either --deck or card names such as {quoted(text)}, not both")
        if deck is not None:
            return "deck", rules._deck(tuple(self._deck(deck, rules.pool)))
        if not text:
            return "pool", list(rules.cards)
        names = [text] if folded(text) in rules._by_name else text.replace("，", ",").split(",")
        return "cards", [card_named(name.strip(), rules._by_name, "the hand") for name in names]

    def _deck(self, path: str, pool: Any) -> list[str]:
        if path not in self._decks:
            self._decks[path] = read_deck(path, pool, encoding=self._encoding)
        return self._decks[path]

    def _pool(self, path: str) -> list[dict[str, Any]]:
        if path not in self._pools:
            self._pools[path] = read_cards(path, encoding=self._encoding)
        return self._pools[path]


def _given(flags: Flags) -> dict[str, str]:
    return {name: value for name, value in flags.items() if isinstance(value, str)}
