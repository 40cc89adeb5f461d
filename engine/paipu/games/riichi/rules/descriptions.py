"""Actions, events and results in English and Chinese."""

from collections.abc import Iterable, Sequence
from typing import Any

from paipu._words import name_of, say
from paipu.core.model.events import Event
from paipu.games.riichi.rules.actions import (
    Chi,
    DeclareRiichi,
    Discard,
    Kan,
    Next,
    NineTerminals,
    Pass,
    Pon,
    Ron,
    Tsumo,
    tiles_of_call,
)
from paipu.games.riichi.rules.claims import action_of_answer
from paipu.games.riichi.rules.events import (
    Answered,
    Called,
    Dealt,
    DealtTo,
    Discarded,
    Drew,
    DrewReplacement,
    HandDrawn,
    IndicatorShown,
    KanAdded,
    KanConcealed,
    MatchEnded,
    NineTerminalsCalled,
    ResultRead,
    RiichiAccepted,
    RiichiDeclared,
    TsumoCalled,
    Won,
)
from paipu.games.riichi.rules.options import WALL_ENDINGS
from paipu.games.riichi.rules.results import Win, win_of
from paipu.games.riichi.rules.rounds import round_text
from paipu.games.riichi.rules.walls import INDICATORS
from paipu.games.riichi.scoring.points import limit_text
from paipu.games.riichi.scoring.score import Score
from paipu.games.riichi.scoring.yaku import YAKUMAN_HAN, Yaku
from paipu.games.riichi.tiles import Tile, sorted_tiles, write_tiles
from paipu.pieces.tiles import names as plain_names
from paipu.pieces.tiles import tile as plain

ACTION_NAMES: dict[type, str] = {
    Pass: "过",
    Discard: "打",
    DeclareRiichi: "立直",
    Chi: "吃",
    Pon: "碰",
    Kan: "杠",
    Ron: "荣和",
    Tsumo: "自摸",
    NineTerminals: "九种九牌",
    Next: "下一局",
}
DRAW_NAMES = {
    "exhausted": ("The wall is empty", "荒牌流局"),
    "nagashi_mangan": ("Nagashi mangan", "流局满贯"),
    "nine_terminals": ("Called off: nine terminals", "九种九牌，流局"),
    "four_winds": ("Called off: four of one wind", "四风连打，流局"),
    "four_riichi": ("Called off: four riichi", "四家立直，流局"),
    "four_kans": ("Called off: four kans", "四杠散了，流局"),
    "three_rons": ("Called off: three wins on one tile", "三家和了，流局"),
}
_CALLS = {"chi": "吃", "pon": "碰", "kan": "杠"}


def tile_text(tile: Tile, lang: str) -> str:
    if tile.is_red:
        return say(lang, f"{tile} (red five)", tile.name)
    return plain_names.tile_text(plain.TILES[tile], lang)


def tiles_text(tiles: Iterable[Tile], lang: str) -> str:
    return " ".join(tile.name for tile in tiles) if lang == "zh" else write_tiles(tiles)


def yaku_text(yaku: Yaku, lang: str) -> str:
    return say(lang, yaku.english, yaku.chinese) + (
        f" {yaku.han}" if yaku.han < YAKUMAN_HAN else ""
    )


def worth_text(win: Win | Score, lang: str) -> str:
    """Such as `3 han 30 fu, 3,900 points`."""
    counted = say(lang, f"{win.han} han {win.fu} fu", f"{win.han} 番 {win.fu} 符")
    parts = [] if win.yakuman else [counted]
    if win.limit is not None:
        parts.append(limit_text(win.limit, lang) + (f" ×{win.yakuman}" if win.yakuman > 1 else ""))
    parts.append(say(lang, f"{win.points:,} points", f"{win.points} 点"))
    return say(lang, ", ", "，").join(parts)


def label(action: Any, lang: str) -> str:
    """An action in words that `parse` reads back."""
    if lang != "zh":
        return str(action)
    tile = getattr(action, "tile", None)
    tiles: tuple[Tile, ...] = () if tile is None else (tile,)
    if type(action) is Chi or getattr(action, "red", False):
        tiles = tiles_of_call(action)
    how = " 手切" if getattr(action, "from_hand", False) else ""
    return f"{ACTION_NAMES[type(action)]} {''.join(each.name for each in tiles)}{how}".strip()


def describe(event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
    match event:
        case Dealt():
            hands = _by_seat([tiles_text(hand, lang) for hand in event.hands], lang, names)
            return _dealt(event, event.wall[INDICATORS], lang, names) + hands
        case DealtTo(hand=hand):
            yours = say(lang, "Your hand: ", "你的手牌：") + tiles_text(hand, lang) if hand else ""
            return (_dealt(event, event.indicator, lang, names) + yours).strip()
        case IndicatorShown(tile):
            return say(lang, "New dora indicator: ", "新的宝牌指示牌：") + _or_unknown(tile, lang)
        case HandDrawn():
            return _drawn(event, lang, names)
        case Won():
            return f"{name_of(event.seat, names, lang)} {_win(event, lang, names)}"
        case MatchEnded(points, results):
            quoted = [f" ({result:+})" for result in results] if results else [""] * 4
            final = [f"{each:,}{result}" for each, result in zip(points, quoted, strict=True)]
            return say(lang, "Final points: ", "最终点数：") + _by_seat(final, lang, names)
    what = _what_seat_did(event, lang, names)
    return what and f"{name_of(event.seat, names, lang)} {what}"  # type: ignore[attr-defined]


def _by_seat(texts: Sequence[str], lang: str, names: Sequence[str]) -> str:
    return "; ".join(f"{name_of(n, names, lang)} {text}" for n, text in enumerate(texts) if text)


def _or_unknown(tile: Tile | None, lang: str) -> str:
    return say(lang, "not recorded", "未记录") if tile is None else tile_text(tile, lang)


def _dealt(dealt: Dealt | DealtTo, indicator: Tile | None, lang: str, names: Sequence[str]) -> str:
    hand, who = round_text(dealt.round, dealt.honba, lang), name_of(dealt.round % 4, names, lang)
    shown = _or_unknown(indicator, lang)
    return say(
        lang,
        f"{hand}: {who} deals, and the dora indicator is {shown}. ",
        f"{hand}，{who} 坐庄，宝牌指示牌 {shown}。",
    )


def _what_seat_did(event: Event, lang: str, names: Sequence[str]) -> str:
    tile = getattr(event, "tile", None)
    shown = "" if tile is None else f" {tile_text(tile, lang)}"
    match event:
        case Drew():
            return say(lang, f"draws{shown}", f"摸{shown or '牌'}")
        case DrewReplacement():
            return say(lang, f"draws a replacement{shown and ':'}{shown}", f"摸岭上牌{shown}")
        case Discarded() | RiichiDeclared():
            return _discard(event, shown, lang)
        case RiichiAccepted():
            return say(lang, "puts up a stick", "放上立直棒")
        case Answered(_, "pass"):
            return say(lang, "passes", "过")
        case Answered():
            return say(lang, "calls ", "叫") + label(action_of_answer(event), lang)
        case Called(_, kind, called, source, own):
            meld, giver = (
                tiles_text(sorted_tiles((called, *own)), lang),
                name_of(source, names, lang),
            )
            return say(
                lang,
                f"takes {giver}'s discard: {kind} {meld}",
                f"{_CALLS[kind]} {meld}（{giver} 打出）",
            )
        case KanConcealed(_, tiles):
            return say(lang, "makes a concealed kan of ", "暗杠 ") + tile_text(tiles[3], lang)
        case KanAdded():
            return say(lang, f"adds{shown} to a pon", f"加杠{shown}")
        case TsumoCalled():
            return say(lang, "calls tsumo", "宣告自摸")
        case ResultRead():
            return say(lang, "is ready to go on", "已看完结果")
        case NineTerminalsCalled():
            return say(lang, "shows nine terminals and honours", "宣告九种九牌")
    return ""


def _discard(event: Discarded | RiichiDeclared, shown: str, lang: str) -> str:
    text = say(lang, f"discards{shown}", f"打{shown}")
    if event.drawn:
        text = say(lang, f"discards the drawn{shown}", f"摸切{shown}")
    if type(event) is RiichiDeclared:
        text = say(lang, "declares riichi, and ", "立直，") + text
    if event.indicator is not None:
        text += say(lang, ". New dora indicator: ", "。新的宝牌指示牌：")
        text += tile_text(event.indicator, lang)
    return text


def _payments(payments: Sequence[int], lang: str, names: Sequence[str]) -> str:
    return _by_seat([f"{amount:+,}" if amount else "" for amount in payments], lang, names)


def _drawn(drawn: HandDrawn, lang: str, names: Sequence[str]) -> str:
    parts = [say(lang, *DRAW_NAMES[drawn.kind])]
    if drawn.kind in WALL_ENDINGS:
        ready = ", ".join(name_of(n, names, lang) for n, hand in enumerate(drawn.hands) if hand)
        parts.append(say(lang, f"Ready: {ready or 'nobody'}", f"听牌：{ready or '无'}"))
    parts.append(_payments(drawn.payments, lang, names))
    return say(lang, ". ", "。").join(filter(None, parts))


def _win(won: Won, lang: str, names: Sequence[str]) -> str:
    win, tile = win_of(won), tile_text(won.tile, lang)
    if won.source is None:
        how = say(lang, f"wins by tsumo on {tile}", f"自摸 {tile}")
    else:
        giver = name_of(won.source, names, lang)
        how = say(lang, f"wins by ron on {tile} from {giver}", f"荣和 {tile}（{giver} 放铳）")
    yaku = say(lang, ", ", "、").join(yaku_text(each, lang) for each in win.yaku)
    worth, paid = worth_text(win, lang), _payments(won.payments, lang, names)
    return say(lang, f"{how}, {worth}: {yaku}. {paid}", f"{how}，{worth}：{yaku}。{paid}")
