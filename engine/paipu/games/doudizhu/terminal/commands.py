"""Dou Dizhu at the command line."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from paipu._errors import PaipuError
from paipu._words import name_of, padded, say
from paipu.core.model.hooks.terminal import Flag, Flags, Shown, Terminal
from paipu.games.doudizhu.rules.actions import Bid, Pass, Play
from paipu.games.doudizhu.rules.api import classify, plays
from paipu.games.doudizhu.rules.descriptions import kind_text
from paipu.games.doudizhu.rules.notation import read_cards
from paipu.games.doudizhu.rules.options import Rules
from paipu.games.doudizhu.rules.state import State
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS, Card, cards_text

if TYPE_CHECKING:
    from rich.console import RenderableType

_CHINESE_PLAYS = {"B": "小王", "R": "大王", "BR": "王炸"}


class DouDizhuTerminal(Terminal):
    """`drawing` is imported only where it is used, since a deal is shown without Rich."""

    roles = (("landlord", "地主"), ("peasant", "农民"))
    flags = (Flag("over", "List only the plays that beat this one.", ("hand",), "PLAY"),)

    def table(self, view: View, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.doudizhu.terminal.drawing import seat_picture

        return seat_picture(view, names, lang)

    def exposed(self, state: State, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.doudizhu.terminal.drawing import exposed_picture

        return exposed_picture(self.game.view(state, None), self._hands(state), names, lang)

    def deal(self, state: State, names: Sequence[str], lang: str, verbose: bool) -> Shown:
        hands, landlord = self._hands(state), self.game.view(state, None).landlord
        labels = [name_of(seat, names, lang) for seat in range(3)] + [say(lang, "Kitty", "底牌")]
        headings = padded([label + say(lang, ": ", "：") for label in labels] + [""])
        lines = []
        for heading, cards in zip(headings, [*hands, state.kitty], strict=False):
            lines.append(heading + cards_text(cards, lang))
            if verbose:
                lines += [headings[-1] + detail for detail in _details(cards, lang)]
        who = labels[state.turn]
        if landlord is None:
            lines.append(say(lang, f"{who} bids first.", f"{who} 先叫分。"))
        else:
            english = f"{who} is the landlord, and holds the kitty."
            lines.append(say(lang, english, f"{who} 是地主，已拿底牌。"))
        data = {"hands": hands, "kitty": state.kitty, "first": state.turn, "landlord": landlord}
        return Shown(data, "\n".join(lines))

    def hand(self, text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
        from paipu.games.doudizhu.terminal.drawing import plays_picture

        held = read_cards(text or "")
        if not held.counts:
            raise PaipuError("give the cards of a hand, such as: paipu hand doudizhu 33344455BR")
        if len(str(held)) > 20:
            raise PaipuError(f"a hand has at most 20 cards, and that one has {len(str(held))}")
        over = str(flags["over"]) if "over" in flags else None
        found = plays(held, over, variant=rules.variant)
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
        return say(lang, str(action), _CHINESE_PLAYS.get(str(action), str(action)))

    def expand(self, typed: str, view: View) -> str:
        short = unicodedata.normalize("NFKC", typed).lower()
        if view.phase == "bidding" and short in ("0", "1", "2", "3"):
            return f"bid {short}"
        return "pass" if short == "p" else typed

    def instructions(self, lang: str) -> str:
        return say(
            lang,
            "Bid with 1, 2 or 3. Play cards by rank, in any order: 33344, 10JQKA, BR.\n"
            "T is the ten, B the small joker and R the big one. To pass, type pass or p.",
            "叫分输入 1、2 或 3。出牌输入点数，顺序不限：33344、10JQKA、王炸。\n"
            "T 即 10，B 即小王，R 即大王。不叫或不出，输入 不要 或 p。",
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
