"""The 81 fan, and which of them each one rules out."""

import msgspec


class Fan(msgspec.Struct, frozen=True):
    """A scoring element, worth `points` each of the `count` times that a hand has it."""

    id: int
    name: str
    english: str
    points: int
    count: int = 1

    def __str__(self) -> str:
        return self.english if self.count == 1 else f"{self.english} ×{self.count}"


FANS: dict[int, Fan] = {}


def _fan(number: int, name: str, english: str, points: int) -> int:
    """Enters a fan in `FANS`. The constants below are ids."""
    FANS[number] = Fan(number, name, english, points)
    return number


BIG_FOUR_WINDS = _fan(1, "大四喜", "Big Four Winds", 88)
BIG_THREE_DRAGONS = _fan(2, "大三元", "Big Three Dragons", 88)
ALL_GREEN = _fan(3, "绿一色", "All Green", 88)
NINE_GATES = _fan(4, "九莲宝灯", "Nine Gates", 88)
FOUR_KONGS = _fan(5, "四杠", "Four Kongs", 88)
SEVEN_SHIFTED_PAIRS = _fan(6, "连七对", "Seven Shifted Pairs", 88)
THIRTEEN_ORPHANS = _fan(7, "十三幺", "Thirteen Orphans", 88)

ALL_TERMINALS = _fan(8, "清幺九", "All Terminals", 64)
LITTLE_FOUR_WINDS = _fan(9, "小四喜", "Little Four Winds", 64)
LITTLE_THREE_DRAGONS = _fan(10, "小三元", "Little Three Dragons", 64)
ALL_HONORS = _fan(11, "字一色", "All Honors", 64)
FOUR_CONCEALED_PUNGS = _fan(12, "四暗刻", "Four Concealed Pungs", 64)
PURE_TERMINAL_CHOWS = _fan(13, "一色双龙会", "Pure Terminal Chows", 64)

QUADRUPLE_CHOW = _fan(14, "一色四同顺", "Quadruple Chow", 48)
FOUR_PURE_SHIFTED_PUNGS = _fan(15, "一色四节高", "Four Pure Shifted Pungs", 48)

FOUR_PURE_SHIFTED_CHOWS = _fan(16, "一色四步高", "Four Pure Shifted Chows", 32)
THREE_KONGS = _fan(17, "三杠", "Three Kongs", 32)
ALL_TERMINALS_AND_HONORS = _fan(18, "混幺九", "All Terminals and Honors", 32)

SEVEN_PAIRS = _fan(19, "七对", "Seven Pairs", 24)
GREATER_HONORS_AND_KNITTED_TILES = _fan(20, "七星不靠", "Greater Honors and Knitted Tiles", 24)
ALL_EVEN_PUNGS = _fan(21, "全双刻", "All Even Pungs", 24)
FULL_FLUSH = _fan(22, "清一色", "Full Flush", 24)
PURE_TRIPLE_CHOW = _fan(23, "一色三同顺", "Pure Triple Chow", 24)
PURE_SHIFTED_PUNGS = _fan(24, "一色三节高", "Pure Shifted Pungs", 24)
UPPER_TILES = _fan(25, "全大", "Upper Tiles", 24)
MIDDLE_TILES = _fan(26, "全中", "Middle Tiles", 24)
LOWER_TILES = _fan(27, "全小", "Lower Tiles", 24)

PURE_STRAIGHT = _fan(28, "清龙", "Pure Straight", 16)
THREE_SUITED_TERMINAL_CHOWS = _fan(29, "三色双龙会", "Three-Suited Terminal Chows", 16)
PURE_SHIFTED_CHOWS = _fan(30, "一色三步高", "Pure Shifted Chows", 16)
ALL_FIVE = _fan(31, "全带五", "All Five", 16)
TRIPLE_PUNG = _fan(32, "三同刻", "Triple Pung", 16)
THREE_CONCEALED_PUNGS = _fan(33, "三暗刻", "Three Concealed Pungs", 16)

LESSER_HONORS_AND_KNITTED_TILES = _fan(34, "全不靠", "Lesser Honors and Knitted Tiles", 12)
KNITTED_STRAIGHT = _fan(35, "组合龙", "Knitted Straight", 12)
UPPER_FOUR = _fan(36, "大于五", "Upper Four", 12)
LOWER_FOUR = _fan(37, "小于五", "Lower Four", 12)
BIG_THREE_WINDS = _fan(38, "三风刻", "Big Three Winds", 12)

MIXED_STRAIGHT = _fan(39, "花龙", "Mixed Straight", 8)
REVERSIBLE_TILES = _fan(40, "推不倒", "Reversible Tiles", 8)
MIXED_TRIPLE_CHOW = _fan(41, "三色三同顺", "Mixed Triple Chow", 8)
MIXED_SHIFTED_PUNGS = _fan(42, "三色三节高", "Mixed Shifted Pungs", 8)
CHICKEN_HAND = _fan(43, "无番和", "Chicken Hand", 8)
LAST_TILE_DRAW = _fan(44, "妙手回春", "Last Tile Draw", 8)
LAST_TILE_CLAIM = _fan(45, "海底捞月", "Last Tile Claim", 8)
OUT_WITH_REPLACEMENT_TILE = _fan(46, "杠上开花", "Out with Replacement Tile", 8)
ROBBING_THE_KONG = _fan(47, "抢杠和", "Robbing The Kong", 8)

ALL_PUNGS = _fan(48, "碰碰和", "All Pungs", 6)
HALF_FLUSH = _fan(49, "混一色", "Half Flush", 6)
MIXED_SHIFTED_CHOWS = _fan(50, "三色三步高", "Mixed Shifted Chows", 6)
ALL_TYPES = _fan(51, "五门齐", "All Types", 6)
MELDED_HAND = _fan(52, "全求人", "Melded Hand", 6)
TWO_CONCEALED_KONGS = _fan(53, "双暗杠", "Two Concealed Kongs", 6)
TWO_DRAGONS_PUNGS = _fan(54, "双箭刻", "Two Dragons Pungs", 6)

OUTSIDE_HAND = _fan(55, "全带幺", "Outside Hand", 4)
FULLY_CONCEALED_HAND = _fan(56, "不求人", "Fully Concealed Hand", 4)
TWO_MELDED_KONGS = _fan(57, "双明杠", "Two Melded Kongs", 4)
LAST_TILE = _fan(58, "和绝张", "Last Tile", 4)

DRAGON_PUNG = _fan(59, "箭刻", "Dragon Pung", 2)
PREVALENT_WIND = _fan(60, "圈风刻", "Prevalent Wind", 2)
SEAT_WIND = _fan(61, "门风刻", "Seat Wind", 2)
CONCEALED_HAND = _fan(62, "门前清", "Concealed Hand", 2)
ALL_CHOWS = _fan(63, "平和", "All Chows", 2)
TILE_HOG = _fan(64, "四归一", "Tile Hog", 2)
DOUBLE_PUNG = _fan(65, "双同刻", "Double Pung", 2)
TWO_CONCEALED_PUNGS = _fan(66, "双暗刻", "Two Concealed Pungs", 2)
CONCEALED_KONG = _fan(67, "暗杠", "Concealed Kong", 2)
ALL_SIMPLES = _fan(68, "断幺", "All Simples", 2)

PURE_DOUBLE_CHOW = _fan(69, "一般高", "Pure Double Chow", 1)
MIXED_DOUBLE_CHOW = _fan(70, "喜相逢", "Mixed Double Chow", 1)
SHORT_STRAIGHT = _fan(71, "连六", "Short Straight", 1)
TWO_TERMINAL_CHOWS = _fan(72, "老少副", "Two Terminal Chows", 1)
PUNG_OF_TERMINALS_OR_HONORS = _fan(73, "幺九刻", "Pung of Terminals or Honors", 1)
MELDED_KONG = _fan(74, "明杠", "Melded Kong", 1)
ONE_VOIDED_SUIT = _fan(75, "缺一门", "One Voided Suit", 1)
NO_HONORS = _fan(76, "无字", "No Honors", 1)
EDGE_WAIT = _fan(77, "边张", "Edge Wait", 1)
CLOSED_WAIT = _fan(78, "嵌张", "Closed Wait", 1)
SINGLE_WAIT = _fan(79, "单钓将", "Single Wait", 1)
SELF_DRAWN = _fan(80, "自摸", "Self-Drawn", 1)
FLOWER_TILES = _fan(81, "花牌", "Flower Tiles", 1)

# Not among the 81: the rules give this pair of kongs a value without giving it a name.
CONCEALED_AND_MELDED_KONGS = _fan(82, "明暗杠", "Concealed and Melded Kongs", 5)

# A fan that another implies is not scored beside it. Fan made of the same sets (Pure Straight and
# Short Straight, say) need no entry, since `set_fan` never combines those sets a second time.
EXCLUDES: dict[int, tuple[int, ...]] = {
    BIG_FOUR_WINDS: (
        BIG_THREE_WINDS,
        ALL_PUNGS,
        PREVALENT_WIND,
        SEAT_WIND,
        PUNG_OF_TERMINALS_OR_HONORS,
    ),
    BIG_THREE_DRAGONS: (TWO_DRAGONS_PUNGS, DRAGON_PUNG),
    ALL_GREEN: (HALF_FLUSH, ONE_VOIDED_SUIT),
    NINE_GATES: (FULL_FLUSH, FULLY_CONCEALED_HAND, CONCEALED_HAND, NO_HONORS),
    FOUR_KONGS: (ALL_PUNGS, SINGLE_WAIT),
    SEVEN_SHIFTED_PAIRS: (SEVEN_PAIRS, FULL_FLUSH, FULLY_CONCEALED_HAND, CONCEALED_HAND, NO_HONORS),
    THIRTEEN_ORPHANS: (ALL_TERMINALS_AND_HONORS, ALL_TYPES, FULLY_CONCEALED_HAND, CONCEALED_HAND),
    ALL_TERMINALS: (
        ALL_TERMINALS_AND_HONORS,
        ALL_PUNGS,
        OUTSIDE_HAND,
        DOUBLE_PUNG,
        PUNG_OF_TERMINALS_OR_HONORS,
        NO_HONORS,
    ),
    LITTLE_FOUR_WINDS: (BIG_THREE_WINDS, PUNG_OF_TERMINALS_OR_HONORS),
    LITTLE_THREE_DRAGONS: (TWO_DRAGONS_PUNGS, DRAGON_PUNG),
    ALL_HONORS: (
        ALL_TERMINALS_AND_HONORS,
        ALL_PUNGS,
        OUTSIDE_HAND,
        PUNG_OF_TERMINALS_OR_HONORS,
        ONE_VOIDED_SUIT,
    ),
    FOUR_CONCEALED_PUNGS: (ALL_PUNGS, FULLY_CONCEALED_HAND, CONCEALED_HAND),
    PURE_TERMINAL_CHOWS: (FULL_FLUSH, ALL_CHOWS, PURE_DOUBLE_CHOW, TWO_TERMINAL_CHOWS, NO_HONORS),
    QUADRUPLE_CHOW: (TILE_HOG,),
    FOUR_PURE_SHIFTED_PUNGS: (ALL_PUNGS,),
    ALL_TERMINALS_AND_HONORS: (ALL_PUNGS, OUTSIDE_HAND, PUNG_OF_TERMINALS_OR_HONORS),
    SEVEN_PAIRS: (FULLY_CONCEALED_HAND, CONCEALED_HAND),
    GREATER_HONORS_AND_KNITTED_TILES: (
        LESSER_HONORS_AND_KNITTED_TILES,
        ALL_TYPES,
        FULLY_CONCEALED_HAND,
        CONCEALED_HAND,
    ),
    ALL_EVEN_PUNGS: (ALL_PUNGS, ALL_SIMPLES, NO_HONORS),
    FULL_FLUSH: (NO_HONORS,),
    UPPER_TILES: (UPPER_FOUR, NO_HONORS),
    MIDDLE_TILES: (ALL_SIMPLES, NO_HONORS),
    LOWER_TILES: (LOWER_FOUR, NO_HONORS),
    THREE_SUITED_TERMINAL_CHOWS: (ALL_CHOWS, MIXED_DOUBLE_CHOW, TWO_TERMINAL_CHOWS, NO_HONORS),
    ALL_FIVE: (ALL_SIMPLES, NO_HONORS),
    LESSER_HONORS_AND_KNITTED_TILES: (ALL_TYPES, FULLY_CONCEALED_HAND, CONCEALED_HAND),
    UPPER_FOUR: (NO_HONORS,),
    LOWER_FOUR: (NO_HONORS,),
    REVERSIBLE_TILES: (ONE_VOIDED_SUIT,),
    LAST_TILE_DRAW: (SELF_DRAWN,),
    OUT_WITH_REPLACEMENT_TILE: (SELF_DRAWN,),
    ROBBING_THE_KONG: (LAST_TILE,),
    MELDED_HAND: (SINGLE_WAIT,),
    TWO_CONCEALED_KONGS: (TWO_CONCEALED_PUNGS,),
    TWO_DRAGONS_PUNGS: (DRAGON_PUNG,),
    FULLY_CONCEALED_HAND: (SELF_DRAWN,),
    ALL_CHOWS: (NO_HONORS,),
    ALL_SIMPLES: (NO_HONORS,),
}

# Where the World Mahjong Organization's rules differ: two values, and Fully Concealed Hand is
# scored even by the hands that cannot be anything but concealed.
WMO_POINTS = {TWO_CONCEALED_KONGS: 8, CONCEALED_AND_MELDED_KONGS: 6}
WMO_NEVER_EXCLUDED = (FULLY_CONCEALED_HAND,)
