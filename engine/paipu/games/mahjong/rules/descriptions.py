"""Actions, events and fan in English and Chinese."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from paipu._words import name_of, say
from paipu.core.model.events import Event
from paipu.games.mahjong.rules.actions import Chow, Discard, Flower, Kong, Pass, Pung, Win
from paipu.games.mahjong.rules.claims import action_of_answer
from paipu.games.mahjong.rules.events import (
    Answered,
    Dealt,
    DealtTo,
    Discarded,
    Drew,
    DrewReplacement,
    Exhausted,
    FlowerDeclared,
    FlowersCalled,
    FlowerShown,
    FlowersKept,
    KongAdded,
    KongConcealed,
    Melded,
    Won,
)
from paipu.games.mahjong.scoring.fan import FANS, Fan
from paipu.pieces.tiles.names import tile_text, tiles_text
from paipu.pieces.tiles.tile import TILES

_VERBS = {Pass: "过", Win: "和", Discard: "打", Chow: "吃", Pung: "碰", Kong: "杠", Flower: "补花"}


def fans_of(won: Won) -> tuple[Fan, ...]:
    """The fan of a win, at their standard values."""
    return tuple([replace(FANS[number], count=count) for number, count in won.fans])


def fan_text(fan: Fan, lang: str) -> str:
    return say(lang, fan.english, fan.name) + (f" ×{fan.count}" if fan.count > 1 else "")


def worth_text(fan: int, least: int, lang: str) -> str:
    if fan >= least:
        return say(lang, f"{fan} fan", f"{fan} 番")
    return say(lang, f"{fan} of {least} fan", f"{fan} 番，不足 {least} 番")


def label(action: Any, lang: str) -> str:
    """An action in words that `parse` reads back."""
    if lang != "zh":
        return str(action)
    tile = getattr(action, "tile", None)
    tiles = () if tile is None else TILES[tile : tile + (3 if type(action) is Chow else 1)]
    return f"{_VERBS[type(action)]} {''.join(each.name for each in tiles)}".strip()


def describe(event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
    match event:
        case Dealt(dealer, hands):
            shown = [
                f"{name_of(n, names, lang)}: {tiles_text(h, lang)}" for n, h in enumerate(hands)
            ]
            return _dealt(dealer, lang, names) + "; ".join(shown)
        case DealtTo(_, dealer, hand):
            yours = say(lang, "Your hand: ", "你的手牌：") + tiles_text(hand, lang) if hand else ""
            return (_dealt(dealer, lang, names) + yours).strip()
        case FlowersCalled():
            return say(lang, "Dealt flowers may be declared", "开局补花")
        case Exhausted():
            return say(lang, "The wall is empty: nobody wins", "流局：牌已摸完，无人和牌")
        case Won(seat):
            return f"{name_of(seat, names, lang)} {_win(event, lang, names)}"
    what = _what_seat_did(event, lang, names)
    return what and f"{name_of(event.seat, names, lang)} {what}"  # type: ignore[attr-defined]


def _dealt(dealer: int, lang: str, names: Sequence[str]) -> str:
    who = name_of(dealer, names, lang)
    return say(lang, f"Dealt, with {who} as East. ", f"发牌，{who} 坐庄。")


def _what_seat_did(event: Event, lang: str, names: Sequence[str]) -> str:
    tile = getattr(event, "tile", None)
    shown = "" if tile is None else f" {tile_text(tile, lang)}"
    match event:
        case Drew():
            return say(lang, f"draws{shown}", f"摸{shown or '牌'}")
        case DrewReplacement():
            return say(lang, f"draws a replacement{shown and ':'}{shown}", f"补{shown or '牌'}")
        case Discarded():
            return say(lang, "discards", "打") + shown
        case Answered(_, "pass"):
            return say(lang, "passes", "过")
        case Answered(_, claim):
            return say(lang, "calls ", "叫") + label(action_of_answer(claim, tile), lang)
        case Melded(_, kind, _, source):
            meld, giver = label(action_of_answer(kind, tile), lang), name_of(source, names, lang)
            return say(lang, f"takes {giver}'s discard: {meld}", f"{meld}（{giver} 打出）")
        case KongConcealed():
            return say(lang, f"makes a concealed kong{shown and ' of'}", "暗杠") + shown
        case KongAdded():
            return say(lang, f"adds{shown} to a pung", f"加杠{shown}")
        case FlowersKept():
            return say(lang, "has no more flowers to show", "补花完毕")
        case FlowerShown() | FlowerDeclared():
            return say(lang, "shows the flower", "补花") + shown
    return ""


def _win(won: Won, lang: str, names: Sequence[str]) -> str:
    tile = tile_text(won.tile, lang)
    if won.source is None:
        how = say(lang, f"wins on a self-drawn {tile}", f"自摸 {tile}")
    else:
        giver = name_of(won.source, names, lang)
        how = say(lang, f"wins on {tile} from {giver}", f"和 {tile}（{giver} 点和）")
    fans = say(lang, ", ", "、").join(fan_text(fan, lang) for fan in fans_of(won))
    return how + say(lang, f", {won.total} fan: ", f"，{won.total} 番：") + fans
