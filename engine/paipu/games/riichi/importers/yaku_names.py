"""The names that Tenhou, Mahjong Soul and their converters give the yaku."""

import re
import unicodedata

from paipu.games.riichi.scoring import yaku

# Besides the four names in our own table. The first of each is Mahjong Soul's in English.
_OTHER_NAMES = {
    yaku.MENZEN_TSUMO: "Fully Concealed Hand; Tsumo; 门前清自摸; 門前清自摸",
    yaku.RIICHI: "Reach",
    yaku.CHANKAN: "搶槓; 枪杠",
    yaku.RINSHAN: "Rinshan",
    yaku.HAITEI: "Under the Sea; Haitei Raoyue; 海底捞月; 海底撈月",
    yaku.HOUTEI: "Under the River; Houtei Raoyui; 河底摸鱼",
    yaku.TANYAO: "断么九; 斷幺九; 斷么九",
    yaku.IIPEIKOU: "Pure Double Sequence; Iipeiko",
    yaku.HAKU: "White Dragon (Haku); Yakuhai Haku; 白",
    yaku.HATSU: "Green Dragon (Hatsu); Yakuhai Hatsu; 役牌 発; 發; 发",
    yaku.CHUN: "Red Dragon (Chun); Yakuhai Chun; 中",
    yaku.DOUBLE_RIICHI: "ダブル立直; 双立直; 雙立直; 兩立直",
    yaku.CHIITOITSU: "七對子",
    yaku.CHANTA: "混全帯么九; 混全帶幺九; 混全帶么九; 混全带么九",
    yaku.ITTSU: "Ittsuu; 一氣通貫",
    yaku.SANSHOKU: "Mixed Triple Sequence; Sanshoku",
    yaku.SANSHOKU_DOUKOU: "Triple Triplets",
    yaku.SANKANTSU: "Three Quads",
    yaku.TOITOI: "All Triplets; Toitoihou; 対対和; 對對和",
    yaku.SANANKOU: "Three Concealed Triplets",
    yaku.HONROUTOU: "All Terminals and Honors",
    yaku.RYANPEIKOU: "Twice Pure Double Sequence; 两杯口; 兩盃口; 兩杯口",
    yaku.JUNCHAN: "Fully Outside Hand; 純全帯么九; 純全帶幺九; 純全帶么九; 纯全带么九",
    yaku.SUUANKOU: "Four Concealed Triplets",
    yaku.SUUANKOU_TANKI: "Single-wait Four Concealed Triplets; 四暗刻單騎",
    yaku.TSUUIISOU: "All Honors",
    yaku.RYUUIISOU: "綠一色",
    yaku.CHUUREN: "九蓮寶燈",
    yaku.JUNSEI_CHUUREN: "True Nine Gates; 純正九蓮寶燈",
    yaku.KOKUSHI: "國士無雙",
    yaku.KOKUSHI_13: "Thirteen-wait Thirteen Orphans; 国士無双十三面待ち; 國士無雙十三面",
    yaku.BIG_FOUR_WINDS: "Four Big Winds",
    yaku.SHOUSUUSHII: "Four Little Winds",
    yaku.SUUKANTSU: "Four Quads",
    yaku.DORA: "寶牌",
    yaku.URA_DORA: "裏寶牌; 裡寶牌",
    yaku.AKA_DORA: "Red Dora; 赤宝牌; 紅寶牌; 赤寶牌",
}
# These do not say which wind it is.
_SEAT_WIND = "Seat Wind; 役牌:自風牌; 役牌:门风牌; 役牌:門風牌; 自風; 自风; 门风"
_ROUND_WIND = "Prevalent Wind; Round Wind; 役牌:場風牌; 役牌:场风牌; 場風; 场风"


def yaku_named(name: str, seat_wind: int, round_wind: int) -> int | None:
    """Its id. Winds count from 0 for East."""
    key = _key(name)
    if key in _SEAT_WIND_KEYS:
        return yaku.SEAT_EAST + seat_wind
    return yaku.ROUND_EAST + round_wind if key in _ROUND_WIND_KEYS else _BY_KEY.get(key)


def _key(name: str) -> str:
    """Case, width, spaces and punctuation do not matter."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", name)).lower()


_SEAT_WIND_KEYS = frozenset(map(_key, _SEAT_WIND.split(";")))
_ROUND_WIND_KEYS = frozenset(map(_key, _ROUND_WIND.split(";")))
_BY_KEY = {
    _key(name): each.id
    for each in yaku.YAKU
    for name in (each.name, each.english, each.chinese, each.japanese)
} | {_key(name): number for number, names in _OTHER_NAMES.items() for name in names.split(";")}
