"""Mahjong at the command line."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from paipu._ext.tiles.counts import count_tiles
from paipu._words import name_of, say
from paipu.core.model.hooks.terminal import Flags, Shown, Terminal
from paipu.games.mahjong.rules.descriptions import label
from paipu.games.mahjong.rules.options import Rules
from paipu.games.mahjong.rules.state import State
from paipu.games.mahjong.rules.view import View
from paipu.games.mahjong.terminal import hand_command
from paipu.pieces.tiles.names import seat_headings, tiles_text

if TYPE_CHECKING:
    from rich.console import RenderableType

_ROWS = ((0, 9, "m 万"), (9, 18, "p 筒"), (18, 27, "s 索"), (27, 34, "z 字"), (34, 42, "f 花"))
_CODES_A_LINE = 16


class MahjongTerminal(Terminal):
    """`drawing` is imported only where it is used, since a deal is shown without Rich."""

    roles = (("east (dealer)", "东（庄）"), ("south", "南"), ("west", "西"), ("north", "北"))
    flags = hand_command.FLAGS

    def table(self, view: View, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.mahjong.terminal.drawing import seat_picture

        return seat_picture(view, names, lang)

    def exposed(self, state: State, names: Sequence[str], lang: str) -> RenderableType:
        from paipu.games.mahjong.terminal.drawing import exposed_picture

        return exposed_picture(self._views(state), names, lang)

    def deal(self, state: State, names: Sequence[str], lang: str, verbose: bool) -> Shown:
        views = self._views(state)
        table = views[0]
        slots = [list(count_tiles(view.hand + table.flowers[n])) for n, view in enumerate(views)]
        codes = [[tile.code for tile in wall if tile is not None] for wall in state.walls]
        data: dict[str, Any] = {
            "dealer": table.dealer,
            "round_wind": table.round_wind,
            "hands": [view.hand for view in views],
            "flowers": table.flowers,
            "tiles_left": table.tiles_left,
        }
        lines = []
        for seat, heading in enumerate(seat_headings(table.winds, names, lang)):
            flowers = table.flowers[seat]
            aside = f"  + {tiles_text(flowers, lang)}" if flowers else ""
            lines.append(f"{heading}{tiles_text(views[seat].hand, lang)}{aside}")
            if verbose:
                lines += _slot_table(slots[seat], lang)
        who, left = name_of(state.dealer, names, lang), table.tiles_left
        english = f"{who} is the dealer, and has drawn. {left} tiles are left."
        lines.append(say(lang, english, f"{who} 坐庄，已摸第十四张。牌墙剩 {left} 张。"))
        if verbose:
            data |= {"slots": slots, "walls": codes}
            lines += _wall_lines(codes, names, lang)
        return Shown(data, "\n".join(lines))

    def hand(self, text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
        return hand_command.analyse_hand(text, rules, flags, lang)

    def label(self, action: Any, lang: str) -> str:
        return label(action, lang)

    def expand(self, typed: str, view: View) -> str:
        short = unicodedata.normalize("NFKC", typed).lower()
        if short in ("d", "摸切") and view.drawn is not None:
            return str(view.drawn)
        return "pass" if short == "p" else typed

    def instructions(self, lang: str) -> str:
        return say(
            lang,
            "Type a tile to discard it: 3m, 7p, 2s or 三万; d is the one just drawn.\n"
            "m is characters, p dots, s bamboo; 1z-4z are E S W N, 5z-7z white, green, red.\n"
            "Claim with chow, pung, kong or win. Type pass, or p, to let a tile go.",
            "输入要打的牌：三万、五筒、红中，或 3m、5p、7z；d 是刚摸到的那张。\n"
            "要牌输入 吃、碰、杠、和；不要则输入 过 或 p。",
        )

    def _views(self, state: State) -> list[View]:
        return [self.game.view(state, seat) for seat in range(state.seats)]


def _slot_table(slots: Sequence[int], lang: str) -> list[str]:
    """How many of each tile the seat has, its flowers included, by index."""
    return [
        f"    {suit[2] if lang == 'zh' else suit[0]} {first:2}-{end - 1:<2}  "
        + " ".join(map(str, slots[first:end]))
        for first, end, suit in _ROWS
    ]


def _wall_lines(walls: Sequence[Sequence[int]], names: Sequence[str], lang: str) -> list[str]:
    lines = []
    for seat, codes in enumerate(walls):
        whose = f" ({name_of(seat, names, lang)})" if len(walls) > 1 else ""
        english = f"The wall{whose} before the first draw, from the front:"
        lines.append(say(lang, english, f"摸牌前的牌墙{whose}，从前往后："))
        for start in range(0, len(codes), _CODES_A_LINE):
            lines.append(" ".join(f"{code:#04x}" for code in codes[start : start + _CODES_A_LINE]))
    return lines
