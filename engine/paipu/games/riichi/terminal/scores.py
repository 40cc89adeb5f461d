"""A score as `paipu hand riichi` gives it."""

from typing import Any

from paipu._words import counted, padded, say
from paipu.games.riichi.rules.descriptions import tile_text, worth_text
from paipu.games.riichi.rules.reducer import STICK
from paipu.games.riichi.scoring.points import HONBA_POINTS
from paipu.games.riichi.scoring.score import Score
from paipu.games.riichi.tiles import Tile

_KEYS = ("tsumo", "dealer", "han", "fu", "yakuman", "limit", "points")
_PAYMENTS = ("from_discarder", "from_dealer", "from_others")
_YAKU_KEYS = ("id", "name", "english", "chinese", "japanese", "han")


def score_data(score: Score, tile: Tile, sticks: int) -> dict[str, Any]:
    return {
        "tile": tile,
        **{key: getattr(score, key) for key in (*_KEYS, *_PAYMENTS)},
        "total": _total(score, sticks),
        "yaku": [{key: getattr(yaku, key) for key in _YAKU_KEYS} for yaku in score.yaku],
    }


def score_summary(score: Score | None, lang: str) -> str:
    if score is None:
        return say(lang, "no yaku", "无役")
    yaku = [say(lang, each.name, each.chinese) for each in score.yaku]
    return worth_text(score, lang) + say(lang, f": {', '.join(yaku)}", f"：{'、'.join(yaku)}")


def score_lines(score: Score | None, tile: Tile, tsumo: bool, sticks: int, lang: str) -> list[str]:
    shown = tile_text(tile, lang)
    how = say(lang, "Tsumo on", "自摸") if tsumo else say(lang, "Ron on", "荣和")
    if score is None:
        english = f"{how} {shown}: no yaku, so it cannot win. Dora are no yaku."
        return [say(lang, english, f"{how} {shown}：无役，不能和牌。宝牌不算役。")]
    who = say(lang, "dealer", "庄家") if score.dealer else say(lang, "non-dealer", "闲家")
    worth = worth_text(score, lang)
    heading = say(lang, f"{how} {shown}, {who}: {worth}", f"{who}{how} {shown}：{worth}")
    return [heading, *_yaku_lines(score, lang), _payment_line(score, sticks, lang)]


def _yaku_lines(score: Score, lang: str) -> list[str]:
    order = ("chinese", "japanese", "name", "english")
    order = order if lang == "zh" else ("english", "name", "japanese", "chinese")
    columns = [padded([getattr(yaku, key) for yaku in score.yaku]) for key in order]
    return [
        f"{yaku.han:4}  {'  '.join(names)}".rstrip()
        for yaku, *names in zip(score.yaku, *columns, strict=True)
    ]


def _payment_line(score: Score, sticks: int, lang: str) -> str:
    giver, dealer, others = (getattr(score, key) for key in _PAYMENTS)
    if not score.tsumo:
        line = say(lang, f"The discarder pays {giver:,}", f"放铳者付 {giver}")
    elif score.dealer:
        line = say(lang, f"Each pays {others:,}", f"每家付 {others}")
    else:
        english = f"The dealer pays {dealer:,} and the others {others:,} each"
        line = say(lang, english, f"庄家付 {dealer}，闲家各付 {others}")
    if score.honba or sticks:
        total, honba = _total(score, sticks), score.honba
        english = f"; {total:,} in all, with {honba} honba and {counted(sticks, 'stick')}"
        line += say(lang, english, f"；连同 {honba} 本场、{sticks} 根立直棒，共 {total}")
    return line + say(lang, ".", "。")


def _total(score: Score, sticks: int) -> int:
    return score.points + HONBA_POINTS * score.honba + STICK * sticks
