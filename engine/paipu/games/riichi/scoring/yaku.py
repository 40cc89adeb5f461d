"""The yaku, under Tenhou's numbers, with what each is worth closed and open."""

import msgspec

YAKUMAN_HAN = 13


class Yaku(msgspec.Struct, frozen=True):
    """A pattern that scores. `open_han` is 0 if it needs a closed hand.

    In the table `han` is its worth in a closed hand, and in a score what it counted there.
    """

    id: int
    name: str
    english: str
    chinese: str
    japanese: str
    han: int
    open_han: int

    def __str__(self) -> str:
        return f"{self.name} {self.han}" if self.id >= DORA else self.name

    def __repr__(self) -> str:
        return f"<Yaku {self.name}, {self.han} han>"


_TABLE: dict[int, Yaku] = {}


def _yaku(number: int, han: int, open_han: int, *names: str) -> int:
    """Enters a yaku in the table. The constants below are ids."""
    name, english, chinese, japanese = names
    _TABLE[number] = Yaku(number, name, english, chinese, japanese, han, open_han)
    return number


MENZEN_TSUMO = _yaku(0, 1, 0, "Menzen Tsumo", "Closed Self-Draw", "门前清自摸和", "門前清自摸和")
RIICHI = _yaku(1, 1, 0, "Riichi", "Riichi", "立直", "立直")
IPPATSU = _yaku(2, 1, 0, "Ippatsu", "One Shot", "一发", "一発")
CHANKAN = _yaku(3, 1, 1, "Chankan", "Robbing a Kan", "抢杠", "槍槓")
RINSHAN = _yaku(4, 1, 1, "Rinshan Kaihou", "After a Kan", "岭上开花", "嶺上開花")
HAITEI = _yaku(5, 1, 1, "Haitei", "Last Draw", "海底摸月", "海底摸月")
HOUTEI = _yaku(6, 1, 1, "Houtei", "Last Discard", "河底捞鱼", "河底撈魚")
PINFU = _yaku(7, 1, 0, "Pinfu", "No-Points Hand", "平和", "平和")
TANYAO = _yaku(8, 1, 1, "Tanyao", "All Simples", "断幺九", "断幺九")
IIPEIKOU = _yaku(9, 1, 0, "Iipeikou", "Twin Runs", "一杯口", "一盃口")
SEAT_EAST = _yaku(10, 1, 1, "Jikaze Ton", "Seat Wind East", "自风 东", "自風 東")
SEAT_SOUTH = _yaku(11, 1, 1, "Jikaze Nan", "Seat Wind South", "自风 南", "自風 南")
SEAT_WEST = _yaku(12, 1, 1, "Jikaze Shaa", "Seat Wind West", "自风 西", "自風 西")
SEAT_NORTH = _yaku(13, 1, 1, "Jikaze Pei", "Seat Wind North", "自风 北", "自風 北")
ROUND_EAST = _yaku(14, 1, 1, "Bakaze Ton", "Round Wind East", "场风 东", "場風 東")
ROUND_SOUTH = _yaku(15, 1, 1, "Bakaze Nan", "Round Wind South", "场风 南", "場風 南")
ROUND_WEST = _yaku(16, 1, 1, "Bakaze Shaa", "Round Wind West", "场风 西", "場風 西")
ROUND_NORTH = _yaku(17, 1, 1, "Bakaze Pei", "Round Wind North", "场风 北", "場風 北")
HAKU = _yaku(18, 1, 1, "Haku", "White Dragon", "役牌 白", "役牌 白")
HATSU = _yaku(19, 1, 1, "Hatsu", "Green Dragon", "役牌 发", "役牌 發")
CHUN = _yaku(20, 1, 1, "Chun", "Red Dragon", "役牌 中", "役牌 中")

DOUBLE_RIICHI = _yaku(21, 2, 0, "Double Riichi", "Double Riichi", "两立直", "両立直")
CHIITOITSU = _yaku(22, 2, 0, "Chiitoitsu", "Seven Pairs", "七对子", "七対子")
CHANTA = _yaku(23, 2, 1, "Chanta", "Half Outside Hand", "混全带幺九", "混全帯幺九")
ITTSU = _yaku(24, 2, 1, "Ittsu", "Pure Straight", "一气通贯", "一気通貫")
SANSHOKU = _yaku(25, 2, 1, "Sanshoku Doujun", "Mixed Triple Run", "三色同顺", "三色同順")
SANSHOKU_DOUKOU = _yaku(26, 2, 2, "Sanshoku Doukou", "Triple Pon", "三色同刻", "三色同刻")
SANKANTSU = _yaku(27, 2, 2, "Sankantsu", "Three Kans", "三杠子", "三槓子")
TOITOI = _yaku(28, 2, 2, "Toitoi", "All Pons", "对对和", "対々和")
SANANKOU = _yaku(29, 2, 2, "Sanankou", "Three Concealed Pons", "三暗刻", "三暗刻")
SHOUSANGEN = _yaku(30, 2, 2, "Shousangen", "Little Three Dragons", "小三元", "小三元")
HONROUTOU = _yaku(31, 2, 2, "Honroutou", "All Terminals and Honours", "混老头", "混老頭")

RYANPEIKOU = _yaku(32, 3, 0, "Ryanpeikou", "Two Twin Runs", "二杯口", "二盃口")
JUNCHAN = _yaku(33, 3, 2, "Junchan", "Full Outside Hand", "纯全带幺九", "純全帯幺九")
HONITSU = _yaku(34, 3, 2, "Honitsu", "Half Flush", "混一色", "混一色")

CHINITSU = _yaku(35, 6, 5, "Chinitsu", "Full Flush", "清一色", "清一色")

# Tenhou numbers it but never scores it, and nor do we.
RENHOU = _yaku(36, 0, 0, "Renhou", "Blessing of Man", "人和", "人和")

TENHOU = _yaku(37, 13, 0, "Tenhou", "Blessing of Heaven", "天和", "天和")
CHIIHOU = _yaku(38, 13, 0, "Chiihou", "Blessing of Earth", "地和", "地和")
BIG_THREE_DRAGONS = _yaku(39, 13, 13, "Daisangen", "Big Three Dragons", "大三元", "大三元")
SUUANKOU = _yaku(40, 13, 0, "Suuankou", "Four Concealed Pons", "四暗刻", "四暗刻")
SUUANKOU_TANKI = _yaku(
    41, 13, 0, "Suuankou Tanki", "Four Concealed Pons, Pair Wait", "四暗刻单骑", "四暗刻単騎"
)
TSUUIISOU = _yaku(42, 13, 13, "Tsuuiisou", "All Honours", "字一色", "字一色")
RYUUIISOU = _yaku(43, 13, 13, "Ryuuiisou", "All Green", "绿一色", "緑一色")
CHINROUTOU = _yaku(44, 13, 13, "Chinroutou", "All Terminals", "清老头", "清老頭")
CHUUREN = _yaku(45, 13, 0, "Chuuren Poutou", "Nine Gates", "九莲宝灯", "九蓮宝燈")
JUNSEI_CHUUREN = _yaku(
    46, 13, 0, "Junsei Chuuren Poutou", "Pure Nine Gates", "纯正九莲宝灯", "純正九蓮宝燈"
)
KOKUSHI = _yaku(47, 13, 0, "Kokushi Musou", "Thirteen Orphans", "国士无双", "国士無双")
KOKUSHI_13 = _yaku(
    48, 13, 0, "Kokushi Juusanmen", "Thirteen Orphans, 13-Sided", "国士无双十三面", "国士無双１３面"
)
BIG_FOUR_WINDS = _yaku(49, 13, 13, "Daisuushii", "Big Four Winds", "大四喜", "大四喜")
SHOUSUUSHII = _yaku(50, 13, 13, "Shousuushii", "Little Four Winds", "小四喜", "小四喜")
SUUKANTSU = _yaku(51, 13, 13, "Suukantsu", "Four Kans", "四杠子", "四槓子")

# A han for each tile, but no yaku to win with.
DORA = _yaku(52, 1, 1, "Dora", "Dora", "宝牌", "ドラ")
URA_DORA = _yaku(53, 1, 0, "Ura Dora", "Ura Dora", "里宝牌", "裏ドラ")
AKA_DORA = _yaku(54, 1, 1, "Aka Dora", "Red Five", "红宝牌", "赤ドラ")

YAKU = tuple([_TABLE[number] for number in range(len(_TABLE))])
DOUBLED = (SUUANKOU_TANKI, JUNSEI_CHUUREN, KOKUSHI_13, BIG_FOUR_WINDS)  # by Mahjong Soul
