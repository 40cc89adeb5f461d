"""The result of a hand in tenhou.net/6 JSON, which is written in words for people."""

import re
import unicodedata
from typing import Any

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.riichi.importers.recorded_hand import RecordedHand
from paipu.games.riichi.importers.yaku_names import yaku_named
from paipu.games.riichi.rules.options import Amount, Points, Seat
from paipu.games.riichi.scoring.yaku import YAKUMAN_HAN
from paipu.pieces.importing.rejections import shaped
from paipu.system.notices import notify

WIN, UNFINISHED = "和了", "不明"
ALL_READY, NONE_READY = "全員聴牌", "全員不聴"
# Tenhou's own word comes first.
DRAW_NAMES = {
    "exhausted": ("流局", ALL_READY, NONE_READY, "荒牌流局", "Ryuukyoku", "Exhaustive Draw"),
    "nagashi_mangan": ("流し満貫", "流局满贯", "Nagashi Mangan", "Mangan at Draw"),
    "nine_terminals": ("九種九牌", "九种九牌", "Kyuushu Kyuuhai", "Nine Terminal Abortion"),
    "four_winds": ("四風連打", "四风连打", "Suufon Renda", "Four Wind Abortion"),
    "four_riichi": ("四家立直", "Suucha Riichi", "Four Riichi Abortion"),
    "four_kans": ("四槓散了", "四開槓", "四杠散了", "Suukaikan", "Four Kan Abortion"),
    "three_rons": ("三家和了", "三家和", "Sanchahou", "Three Ron Abortion"),
}
LIMIT_NAMES = {
    "yakuman": ("役満", "役满", "役滿", "yakuman"),
    "sanbaiman": ("三倍満", "三倍满", "三倍滿", "sanbaiman"),  # before the name that it ends in
    "baiman": ("倍満", "倍满", "倍滿", "baiman"),
    "haneman": ("跳満", "跳满", "跳滿", "haneman"),
    "mangan": ("満貫", "满贯", "滿貫", "mangan"),
}

_DRAW_KINDS = {name: kind for kind, names in DRAW_NAMES.items() for name in names}
_FU_AND_HAN = re.compile(r"(\d{1,3}) ?(?:符|fu) ?(\d{1,3}) ?(?:飜|翻|番|han)")
_POINTS = re.compile(r"(?<!\d)(\d{1,7})(?:-(\d{1,7}))? ?(?:点|點|points) ?(∀)?$")
_YAKU = re.compile(r"(.*)\((?:(\d{1,3}) ?(?:飜|翻|番|han)|[^()]*(?:役[満满滿]|yakuman))\)")
_LONGEST_TEXT = 100


def last_to_move(result: list[Any]) -> Any:
    """Who drew or gave up the winning tile, if the result says."""
    is_win = len(result) > 2 and isinstance(result[2], list) and len(result[2]) > 1
    return result[2][1] if is_win else None


def read_result(hand: RecordedHand, result: list[Any], ura: list[int]) -> None:
    name = shaped(result[0], str) if result else UNFINISHED
    if name in _DRAW_KINDS:
        payments = points_of(result[1]) if len(result) > 1 else (0, 0, 0, 0)
        hand.end_in_draw(_DRAW_KINDS[name], payments)
    elif name in (WIN, "Agari"):
        if len(result) not in (3, 5, 7):
            raise PaipuError("a win must have payments and a score for each of one to three seats")
        for payments, score in zip(result[1::2], result[2::2], strict=True):
            _win(hand, points_of(payments), shaped(score, list[Any]), ura)
    elif name != UNFINISHED:
        raise PaipuError(f"{quoted(name)} is no way for a hand to end")


def points_of(value: Any) -> Points:
    return shaped(value, tuple[Amount, Amount, Amount, Amount])


def _win(hand: RecordedHand, payments: Points, score: list[Any], ura: list[int]) -> None:
    seat, source, liable = shaped(score[:3], tuple[Seat, Seat, Seat])
    worth, *listed = shaped(score[3:], list[str]) or [""]
    claims = {"payments": payments, "liable": None if liable == seat else liable}
    stated = _worth(worth)
    counted = _yaku(listed, (seat - hand.round) % 4, hand.round // 4)
    hand.win(seat, source, claims | counted | stated, ura)


def _worth(text: str) -> dict[str, Any]:
    """From `30符2飜500-1000点` or `満貫4000点∀`."""
    words, claims = _plain(text), dict[str, Any]()
    if found := _FU_AND_HAN.search(words):
        claims |= {"fu": int(found[1]), "han": int(found[2])}
    for limit, names in LIMIT_NAMES.items():
        if any(name in words for name in names):
            claims.setdefault("limit", limit)
    if found := _POINTS.search(words):
        each, from_dealer, from_all = found.groups()
        shares = 3 if from_all else 2 if from_dealer else 1
        claims["points"] = shares * int(each) + int(from_dealer or 0)
    elif text:
        notify(f"the score {quoted(text)} cannot be read, so only its payments are checked")
    return claims


def _yaku(listed: list[str], seat_wind: int, round_wind: int) -> dict[str, Any]:
    """From the likes of `立直(1飜)` and `大三元(役満)`."""
    yaku = []
    for text in listed:
        found = _YAKU.fullmatch(_plain(text))
        number = None if found is None else yaku_named(found[1], seat_wind, round_wind)
        if found is None or number is None:
            notify(f"the yaku {quoted(text)} is unknown, so that win's yaku are not checked")
            return {}
        yaku.append((number, int(found[2] or YAKUMAN_HAN)))
    return {"yaku": yaku, "han": sum([han for _, han in yaku])} if yaku else {}


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).lower().strip()
