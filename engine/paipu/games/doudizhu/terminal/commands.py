"""Dou Dizhu at the command line."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from paipu._errors import PaipuError
from paipu._words import name_of, padded, say
from paipu.core.model.hooks.terminal import Choices, Flag, Flags, Shown, Terminal
from paipu.games.doudizhu.rules.actions import Bid, Pass, Play
from paipu.games.doudizhu.rules.api import classify, plays
from paipu.games.doudizhu.rules.descriptions import kind_text
from paipu.games.doudizhu.rules.house.descriptions import rank_text
from paipu.games.doudizhu.rules.notation import read_cards
from paipu.games.doudizhu.rules.options import Rules
from paipu.games.doudizhu.rules.state import State
from paipu.games.doudizhu.rules.view import View
from paipu.games.doudizhu.terminal.modes import MODES, rules_of
from paipu.games.doudizhu.terminal.wild_input import with_wild_cards_named
from paipu.pieces.cards.card import RANKS, Card, cards_text

if TYPE_CHECKING:
    from rich.console import RenderableType

_CHINESE_LABELS = {"B": "小王", "R": "大王", "BR": "王炸"}
_CHINESE_LABELS |= {"call": "叫地主", "rob": "抢地主", "show": "明牌"}
_CHINESE_LABELS |= {"double": "加倍", "double 4": "超级加倍"}
_PLAYING = ("play", "deal", "simulate", "arena")


class DouDizhuTerminal(Terminal):
    """`drawing` is imported only where it is used, since a deal is shown without Rich."""

    roles = (("landlord", "地主"), ("peasant", "农民"))
    flags = (
        Flag("mode", f"House rules by name: {', '.join(MODES)}.", _PLAYING, "NAME"),
        Flag("over", "List only the plays that beat this one.", ("hand",), "PLAY"),
        Flag("wild", "The rank that is wild.", ("hand",), "RANK"),
    )

    def configure(self, flags: Flags, rules: Choices) -> tuple[Choices, Choices]:
        """`--rule` overrides what a mode sets."""
        return rules_of(str(flags.get("mode", "classic"))) | rules, {}

    def table(self, view: View, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.doudizhu.terminal.drawing import seat_picture

        return seat_picture(view, names, lang)

    def exposed(self, state: State, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.doudizhu.terminal.drawing import exposed_picture

        return exposed_picture(self.game.view(state, None), self._hands(state), names, lang)

    def deal(self, state: State, names: Sequence[str], lang: str, verbose: bool) -> Shown:
        hands, seen = self._hands(state), self.game.view(state, None)
        landlord = seen.landlord
        labels = [name_of(seat, names, lang) for seat in range(3)] + [say(lang, "Kitty", "底牌")]
        headings = padded([label + say(lang, ": ", "：") for label in labels] + [""])
        lines = []
        for heading, cards in zip(headings, [*hands, state.kitty], strict=False):
            lines.append(heading + cards_text(cards, lang))
            if verbose:
                lines += [headings[-1] + detail for detail in _details(cards, lang)]
        who = labels[state.turn]
        if landlord is None and seen.rules.landlord == "rob":
            lines.append(say(lang, f"{who} may call first.", f"{who} 先叫地主。"))
        elif landlord is None:
            lines.append(say(lang, f"{who} bids first.", f"{who} 先叫分。"))
        else:
            english = f"{who} is the landlord, and holds the kitty."
            lines.append(say(lang, english, f"{who} 是地主，已拿底牌。"))
        if seen.wild is not None:
            rank = rank_text(seen.wild)
            lines.append(say(lang, f"The wild rank is {rank}.", f"癞子是 {rank}。"))
        data = {"hands": hands, "kitty": state.kitty, "first": state.turn, "landlord": landlord}
        return Shown(data | {"wild": seen.wild}, "\n".join(lines))

    def hand(self, text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
        from paipu.games.doudizhu.terminal.drawing import plays_picture

        held = read_cards(text or "")
        if not held.counts:
            raise PaipuError("give the cards of a hand, such as: paipu hand doudizhu 33344455BR")
        if len(str(held)) > 20:
            raise PaipuError(f"a hand has at most 20 cards, and that one has {len(str(held))}")
        over = str(flags["over"]) if "over" in flags else None
        wild = str(flags["wild"]) if "wild" in flags else None
        if rules.wild and wild is None:
            raise PaipuError("say which rank is wild, such as: --wild 9")
        found = plays(held, over, variant=rules.variant, wild=wild)
        beaten = None if over is None else classify(over, variant=rules.variant)
        whole = classify(held, variant=rules.variant)
        data = {
            "hand": held,
            "kind": None if whole is None else whole.kind,
            "over": beaten,
            "plays": [{"play": play, "kind": play.kind} for play in found],
        }
        return Shown(data, plays_picture(_heading(held, whole, beaten, found, lang), found, lang))

    def label(self, action: Any, lang: str) -> str:
        if isinstance(action, Pass):
            return say(lang, "pass", "不要")
        if isinstance(action, Bid):
            return say(lang, str(action), f"{action.points}分")
        return say(lang, str(action), _CHINESE_LABELS.get(str(action), str(action)))

    def expand(self, typed: str, view: View) -> str:
        short = unicodedata.normalize("NFKC", typed).lower()
        if view.phase == "bidding" and short in ("0", "1", "2", "3"):
            return f"bid {short}"
        if view.phase == "doubling" and short in ("2", "4"):
            return f"double {short}"
        return "pass" if short == "p" else with_wild_cards_named(typed, view)

    def instructions(self, lang: str) -> str:
        return say(
            lang,
            "Play cards by rank, in any order: 33344, 10JQKA, BR. To pass, type pass or p.\n"
            "T is the ten, B the small joker and R the big one.\n"
            "Type any other move as it is listed. For a bid, its number will do.",
            "出牌输入点数，顺序不限：33344、10JQKA、王炸。不叫或不出，输入 不要 或 p。\n"
            "T 即 10，B 即小王，R 即大王。\n"
            "其他行动照列出的输入；叫分只输入数字也可以。",
        )

    def _hands(self, state: State) -> list[tuple[Card, ...]]:
        return [self.game.view(state, seat).hand for seat in range(3)]


def _details(cards: Sequence[Card], lang: str) -> list[str]:
    """How the engine holds these cards: by number, and as a count of each rank."""
    ranks = [card.rank for card in cards]
    counts = " ".join(f"{rank}:{ranks.count(rank)}" for rank in reversed(RANKS))
    return [
        say(lang, "codes ", "编号 ") + " ".join(str(card.value) for card in cards),
        say(lang, "ranks ", "张数 ") + counts,
    ]


def _heading(
    held: Play, whole: Play | None, beaten: Play | None, found: Sequence[Play], lang: str
) -> str:
    hand = f"{held}" + (f" ({kind_text(whole, lang)})" if whole is not None else "")
    count = f"{len(found)} play{'s' * (len(found) != 1)}" if found else "no play"
    if beaten is None:
        return say(lang, f"{hand} holds {count}.", f"{hand} 有 {len(found)} 种出法。")
    over = f"{beaten} ({kind_text(beaten, lang)})"
    return say(
        lang, f"{hand} holds {count} over {over}.", f"{hand} 有 {len(found)} 种出法能压过 {over}。"
    )
