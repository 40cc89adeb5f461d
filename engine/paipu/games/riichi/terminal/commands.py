"""Riichi's answers to the commands."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from paipu._words import name_of, say
from paipu.core.model.hooks.terminal import Decision, Flags, Review, Shown, Terminal
from paipu.games.riichi.rules.descriptions import label, tile_text, tiles_text
from paipu.games.riichi.rules.events import Dealt, ResultRead
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.rules.rounds import round_text
from paipu.games.riichi.rules.state import State
from paipu.games.riichi.rules.view import View
from paipu.games.riichi.rules.walls import DRAWS, INDICATORS, URA_INDICATORS, WALL_SIZE
from paipu.games.riichi.terminal.hand_flags import FLAGS
from paipu.pieces.tiles.names import seat_headings
from paipu.pieces.tiles.tile import WINDS

if TYPE_CHECKING:
    from rich.console import RenderableType

_WALL_PARTS = (
    ("draws", "牌山", 0, DRAWS),
    ("replacements", "岭上牌", DRAWS, INDICATORS),
    ("indicators", "宝牌指示牌", INDICATORS, URA_INDICATORS),
    ("ura_indicators", "里宝牌指示牌", URA_INDICATORS, WALL_SIZE),
)
_TILES_A_LINE = 14
_UNLISTED = re.compile("discard|from hand")
_RIICHI = re.compile(r"(?:riichi|立直|r(?![a-z])) ?(.*)", re.IGNORECASE)


class RiichiTerminal(Terminal):
    """What needs Rich is imported only where it is used, since a deal is shown without it."""

    flags = FLAGS

    def table(self, view: View, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.riichi.terminal.drawing import seat_picture

        return seat_picture(view, names, lang)

    def exposed(self, state: State, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.riichi.terminal.drawing import exposed_picture

        return exposed_picture([self.game.view(state, seat) for seat in range(4)], names, lang)

    def deal(self, state: State, names: Sequence[str], lang: str, verbose: bool) -> Shown:
        views: list[View] = [self.game.view(state, seat) for seat in range(4)]
        table, hands = views[0], [view.hand for view in views]
        keys = "round", "round_wind", "dealer", "honba", "sticks", "points", "indicators", "dora"
        data: dict[str, Any] = {"hands": hands, **{key: getattr(table, key) for key in keys}}
        data["tiles_left"] = table.tiles_left
        seats = seat_headings(table.winds, names, lang)
        lines = [seat + tiles_text(hand, lang) for seat, hand in zip(seats, hands, strict=True)]
        lines += _deal_lines(table, names, lang)
        if verbose:
            data["wall"] = {key: state.wall[first:end] for key, _, first, end in _WALL_PARTS}
            lines += _wall_lines(data["wall"], lang)
        return Shown(data, "\n".join(lines))

    def hand(self, text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
        from paipu.games.riichi.terminal.hand_command import analyse_hand

        return analyse_hand(text, rules, flags, lang)

    def review(self, decisions: Iterable[Decision], names: Sequence[str], lang: str) -> Review:
        from paipu.games.riichi.terminal.review import review

        return review(decisions, names, lang)

    def label(self, action: Any, lang: str) -> str:
        return label(action, lang)

    def expand(self, typed: str, view: View) -> str:
        plain = unicodedata.normalize("NFKC", typed)
        short = plain.lower()
        drawn = {} if view.drawn is None else dict.fromkeys(("d", "摸切"), str(view.drawn))
        if riichi := _RIICHI.fullmatch(plain):
            return f"riichi {drawn.get(riichi[1].lower(), riichi[1])}".strip()
        if short in drawn:
            return drawn[short]
        if short in ("win", "和", "胡"):
            return "ron" if view.phase == "claiming" else "tsumo"
        if short == "n" and view.phase == "hand_over":  # at other times it may be North
            return "next"
        return "pass" if short == "p" else typed

    def instructions(self, lang: str) -> str:
        return say(
            lang,
            "Type a tile to discard it: 3m, 7p, 2s; 0m is a red five, d the tile just drawn.\n"
            "1z-4z are E S W N, and 5z-7z white, green, red. Declare with riichi 3m, or r 3m.\n"
            "Call with chi, pon, kan, ron or tsumo. Type pass, or p, to let a tile go.",
            "输入要打的牌：三万、赤五筒、中，或 3m、0p、7z；d 是摸切。立直输入 立直 3m。\n"
            "鸣牌、和牌输入 吃、碰、杠、荣和、自摸；不要则输入 过 或 p。",
        )

    def offered(self, legal: Sequence[Any]) -> Sequence[Any]:
        """The hand shows what can be discarded, and a list of that would hide a tsumo or a kan."""
        if len(legal) <= 2:  # as after riichi, when the one discard is how to decline
            return legal
        return [action for action in legal if not _UNLISTED.search(str(action))]

    def is_forced(self, view: View) -> bool:
        return view.phase == "playing" and view.seat is not None and view.riichi[view.seat]

    def shows_result(self, view: View) -> bool:
        return view.phase == "hand_over"

    def is_quiet(self, event: Any) -> bool:
        return type(event) is ResultRead

    def hand_begun(self, event: Any, lang: str) -> Sequence[str]:
        if type(event) is not Dealt:
            return ()
        short = f"{WINDS[event.round // 4]}{event.round % 4 + 1}"
        titles = [
            round_text(event.round, honba, each)
            for each in (lang, "en", "zh")
            for honba in (event.honba, 0)
        ]
        return [*titles, titles[-1].removesuffix("局"), short, f"{short}-{event.honba}"]


def _deal_lines(table: View, names: Sequence[str], lang: str) -> list[str]:
    hand, who = round_text(table.round, table.honba, lang), name_of(table.dealer, names, lang)
    dora, indicator = tile_text(table.dora[0], lang), tile_text(table.indicators[0], lang)
    points, left = table.points[0], table.tiles_left
    english = [
        f"{hand}: {who} deals, and has drawn. {left} draws are left.",
        f"The dora is {dora}, by the indicator {indicator}. Each has {points:,} points.",
    ]
    chinese = [
        f"{hand}，{who} 坐庄，已摸第十四张。余 {left} 张。",
        f"宝牌 {dora}（指示牌 {indicator}）。每人 {points} 点。",
    ]
    return chinese if lang == "zh" else english


def _wall_lines(wall: dict[str, Any], lang: str) -> list[str]:
    lines = []
    for key, chinese, *_ in _WALL_PARTS:
        lines.append(say(lang, f"The {key.replace('_', ' ')}, in order:", f"{chinese}（依次）："))
        tiles = [say(lang, str(tile), tile.name) for tile in wall[key]]
        for first in range(0, len(tiles), _TILES_A_LINE):
            lines.append("  " + " ".join(tiles[first : first + _TILES_A_LINE]))
    return lines
