"""The duel at the command line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from paipu._errors import PaipuError
from paipu._words import name_of, printable, quoted, say
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Choices, Flag, Flags, Question, Shown, Terminal
from paipu.core.model.settings import checked_settings
from paipu.games.duel.card_files.decks import read_deck
from paipu.games.duel.card_files.pools import read_cards
from paipu.games.duel.checks.deck_labels import deck_label
from paipu.games.duel.rules import notation
from paipu.games.duel.rules.cards import MOST_CRYSTALS, Card, folded
from paipu.games.duel.rules.descriptions import card_name, hero_name
from paipu.games.duel.rules.effects.heroes import HEROES, checked_hero
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.pools.validation import card_named
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View, text_of, view
from paipu.games.duel.terminal import moves
from paipu.games.duel.terminal.named_decks import hero_meant, means_random, ready_deck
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
            "A file of 30 cards, a hero for its ready-made deck, or random; or one for each seat.",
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
            (*_PLAYING, "hand"),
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

        hands = {} if view.seat is None else {view.seat: view.hand}
        texts = {text.effects: text for text in view.texts}
        return board(view, names, hands, texts.__getitem__, lang)

    def exposed(self, state: State, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.duel.terminal.drawing import board

        hands = {seat: state.side(seat).hand for seat in range(2)}
        return board(view(state, None), names, hands, partial(text_of, state.rules), lang)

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
            listed = card_list(hands[seat], partial(text_of, state.rules), lang)
            parts += [Text(title, style="bold"), listed]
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

        given = _given(flags)
        kind, cards = self._cards_asked_for(text, rules, given)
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
        listed = card_list(cards, partial(text_of, rules), lang, counted=kind == "deck")
        parts = [Text(title, style="bold"), listed, Text(), cost_curve(curve, lang)]
        label = deck_label([card.name for card in cards]) if kind == "deck" else None
        if label:
            named = self._deck_title(given.get("deck"), cards, lang)
            parts += [Text(), Text(say(lang, "Label: ", "名称：") + named)]
        data = {"kind": kind, "cards": cards, "curve": curve, "mean_cost": mean, "label": label}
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
            try:
                options["deck"] = self._deck(given["deck"], rules.get("pool", "starter"))
            except PaipuError as error:
                if "pool" in rules or "unknown card" not in str(error):
                    raise
                advice = "for another, even a server's, give --rule pool=classic or --cards FILE"
                raise PaipuError(f"{error} (The pool is the starter one; {advice}.)") from None
        if hero := _hero_in(given):
            options["hero"] = hero
        return rules, options

    def seat_label(self, flags: Flags, rules: Rules, lang: str) -> str:
        given = _given(flags)
        hero = _hero_in(given)
        deck = self._deck(given["deck"], rules.pool) if "deck" in given else None
        cards = rules._deck_of(hero or "", tuple(deck) if isinstance(deck, list) else deck)
        parts = [] if hero is None else [hero_name(hero, lang)]
        if cards or deck:
            parts.append(self._deck_title(given.get("deck"), cards, lang))
        return say(lang, ", ", "，").join(parts)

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
        return moves.instructions(lang)

    def offered(self, legal: Sequence[Any]) -> Sequence[Any]:
        return moves.offered(legal)

    def _cards_asked_for(
        self, text: str | None, rules: Rules, given: dict[str, str]
    ) -> tuple[str, list[Card]]:
        if not rules.cards:
            raise PaipuError(
                "each game makes its own random pool; to see one's cards, use paipu deal"
            )
        flag = next((name for name in ("deck", "hero") if name in given), None)
        if flag and text:
            raise PaipuError(f"give either --{flag} or card names such as {quoted(text)}, not both")
        if flag == "hero":
            return "deck", ready_deck(checked_hero(given["hero"]), rules)
        if flag == "deck":
            deck = self._deck(given["deck"], rules.pool)
            if not isinstance(deck, list):
                raise PaipuError("each game makes its own random deck; paipu deal -v shows one")
            return "deck", rules._deck(tuple(deck))
        if not text:
            return "pool", list(rules.cards)
        names = [text] if folded(text) in rules._by_name else text.replace("，", ",").split(",")
        return "cards", [card_named(name.strip(), rules._by_name, "the hand") for name in names]

    def _deck(self, word: str, pool: Any) -> list[str] | Literal["random"]:
        if hero := hero_meant(word):
            rules = checked_settings(Rules, {"pool": pool}, "rules")
            return [card.name for card in ready_deck(hero, rules)]
        if means_random(word):
            return "random"
        if word not in self._decks:
            self._decks[word] = read_deck(word, pool, encoding=self._encoding)
        return self._decks[word]

    def _deck_title(self, word: str | None, cards: list[Card] | None, lang: str) -> str:
        """The label that `paipu stats` gives the deck, after the name of its file if it has one."""
        label = deck_label(None if cards is None else [card.name for card in cards], lang)
        return f"{printable(word)} ({label})" if word and word in self._decks else label

    def _pool(self, path: str) -> list[dict[str, Any]]:
        if path not in self._pools:
            self._pools[path] = read_cards(path, encoding=self._encoding)
        return self._pools[path]


def _given(flags: Flags) -> dict[str, str]:
    return {name: value for name, value in flags.items() if isinstance(value, str)}


def _hero_in(given: dict[str, str]) -> str | None:
    """A ready-made deck comes with its hero, unless another is given."""
    return checked_hero(given["hero"]) if "hero" in given else hero_meant(given.get("deck", ""))
