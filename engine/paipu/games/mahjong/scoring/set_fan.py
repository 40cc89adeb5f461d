# cython: cdivision=True
"""The fan that come from a hand's sets, and from how they stand to one another.

A set is named by its lowest tile's index, so `% 9` is its rank less one and `// 9` its suit. Each
function adds what it finds to `found`.
"""

from paipu.games.mahjong.scoring.fan import (
    ALL_EVEN_PUNGS,
    ALL_FIVE,
    ALL_PUNGS,
    BIG_FOUR_WINDS,
    BIG_THREE_DRAGONS,
    BIG_THREE_WINDS,
    CONCEALED_AND_MELDED_KONGS,
    CONCEALED_KONG,
    DOUBLE_PUNG,
    DRAGON_PUNG,
    FOUR_CONCEALED_PUNGS,
    FOUR_KONGS,
    FOUR_PURE_SHIFTED_CHOWS,
    FOUR_PURE_SHIFTED_PUNGS,
    LITTLE_FOUR_WINDS,
    LITTLE_THREE_DRAGONS,
    MELDED_KONG,
    MIXED_DOUBLE_CHOW,
    MIXED_SHIFTED_CHOWS,
    MIXED_SHIFTED_PUNGS,
    MIXED_STRAIGHT,
    MIXED_TRIPLE_CHOW,
    OUTSIDE_HAND,
    PREVALENT_WIND,
    PURE_DOUBLE_CHOW,
    PURE_SHIFTED_CHOWS,
    PURE_SHIFTED_PUNGS,
    PURE_STRAIGHT,
    PURE_TERMINAL_CHOWS,
    PURE_TRIPLE_CHOW,
    QUADRUPLE_CHOW,
    SEAT_WIND,
    SHORT_STRAIGHT,
    THREE_CONCEALED_PUNGS,
    THREE_KONGS,
    THREE_SUITED_TERMINAL_CHOWS,
    TRIPLE_PUNG,
    TWO_CONCEALED_KONGS,
    TWO_CONCEALED_PUNGS,
    TWO_DRAGONS_PUNGS,
    TWO_MELDED_KONGS,
    TWO_TERMINAL_CHOWS,
)
from paipu.games.mahjong.scoring.tally import Tally
from paipu.pieces.tiles.tile import FIRST_DRAGON, FIRST_WIND

# The fan of two sets. Where there is a choice, the earlier is taken.
_LINKS = (
    PURE_DOUBLE_CHOW,
    MIXED_DOUBLE_CHOW,
    SHORT_STRAIGHT,
    TWO_TERMINAL_CHOWS,
    DOUBLE_PUNG,
)


class Sets:
    """The chows or the pungs of a hand: the first `size` of `tiles`, kept in order."""

    tiles: list[int]
    size: int

    def add(self, tile: int) -> None:
        place = self.size
        if place == 4:
            raise ValueError("a hand has at most four sets")
        while place and self.tiles[place - 1] > tile:
            self.tiles[place] = self.tiles[place - 1]
            place -= 1
        self.tiles[place] = tile
        self.size += 1


def no_sets() -> Sets:
    sets = Sets.__new__(Sets)
    sets.tiles = [0] * 4
    sets.size = 0
    return sets


def _mixed_step(a: int, b: int, c: int) -> int:
    """The even step between the ranks of three sets, one of each suit; else -1."""
    if a // 9 != 0 or b // 9 != 1 or c // 9 != 2:
        return -1
    low, high = min(a, b - 9, c - 18), max(a, b - 9, c - 18)
    middle = a + b + c - 27 - low - high
    return middle - low if middle - low == high - middle else -1


def _pure_step(a: int, b: int, c: int) -> int:
    """The even step between the ranks of three sets of one suit; else -1."""
    return b - a if c < FIRST_WIND and a // 9 == c // 9 and b - a == c - b else -1


def _of_three_chows(a: int, b: int, c: int) -> int | None:
    step = _pure_step(a, b, c)
    if step == 0:
        return PURE_TRIPLE_CHOW
    if step == 3:
        return PURE_STRAIGHT
    if step > 0:
        return PURE_SHIFTED_CHOWS
    step = _mixed_step(a, b, c)
    if step == 0:
        return MIXED_TRIPLE_CHOW
    if step == 3:
        return MIXED_STRAIGHT
    return MIXED_SHIFTED_CHOWS if step == 1 else None


def _of_four_chows(a: int, b: int, c: int, d: int, pair: int) -> int | None:
    step = _pure_step(a, b, c)
    if step >= 0 and step == _pure_step(b, c, d):
        return FOUR_PURE_SHIFTED_CHOWS if step else QUADRUPLE_CHOW
    if a % 9 != 0 or pair % 9 != 4 or pair >= FIRST_WIND:
        return None
    if a == b and c == d == a + 6 and pair == a + 4:
        return PURE_TERMINAL_CHOWS
    if b == a + 6 and d == c + 6 and _mixed_suits(a, c, pair):
        return THREE_SUITED_TERMINAL_CHOWS
    return None


def _mixed_suits(a: int, b: int, c: int) -> bool:
    return a // 9 != b // 9 and b // 9 != c // 9 and a // 9 != c // 9


def _of_three_pungs(a: int, b: int, c: int) -> int | None:
    if _pure_step(a, b, c) == 1:
        return PURE_SHIFTED_PUNGS
    step = _mixed_step(a, b, c)
    if step == 0:
        return TRIPLE_PUNG
    return MIXED_SHIFTED_PUNGS if step == 1 else None


def _score_three(found: Tally, sets: Sets, are_chows: bool) -> int:
    """Scores the best fan of three sets. Returns the place of the set left out, or -1 if none."""
    best, spare = None, -1
    # Of three sets, the one left out is the fourth, which is not there.
    for left_out in range(0 if sets.size == 4 else 3, 4 if sets.size > 2 else 0):
        a = sets.tiles[1 if left_out == 0 else 0]
        b = sets.tiles[2 if left_out <= 1 else 1]
        c = sets.tiles[3 if left_out <= 2 else 2]
        three = _of_three_chows(a, b, c) if are_chows else _of_three_pungs(a, b, c)
        if three is not None and (best is None or three < best):
            best, spare = three, left_out
    if best is not None:
        found.add(best)
    return spare


def _link(a: int, b: int, are_chows: bool) -> int:
    """The place in `_LINKS` of the fan that two sets make, or -1."""
    if not are_chows:
        return 4 if b < FIRST_WIND and a % 9 == b % 9 else -1
    if a % 9 == b % 9:
        return 0 if a == b else 1
    if a // 9 != b // 9:
        return -1
    return 2 if b - a == 3 else 3 if b - a == 6 else -1


def _combine(found: Tally, sets: Sets, are_chows: bool) -> None:
    """Scores three sets together if it can, and then two at a time.

    By the account-once principle, two sets that are already joined, even through a third, score
    nothing more. Joined sets have the same number in `groups`.
    """
    spare = _score_three(found, sets, are_chows)
    groups = [0, 1, 2, 3]
    if spare >= 0:
        for place in range(4):
            groups[place] = place == spare
    while True:
        best, kept, merged = -1, 0, 0
        for first in range(sets.size):
            for second in range(first + 1, sets.size):
                if groups[first] != groups[second]:
                    link = _link(sets.tiles[first], sets.tiles[second], are_chows)
                    if link >= 0 and (best < 0 or link < best):
                        best, kept, merged = link, groups[first], groups[second]
        if best < 0:
            return
        found.add(_LINKS[best])
        for place in range(4):
            if groups[place] == merged:
                groups[place] = kept


def find_chow_fan(found: Tally, chows: Sets, pair: int) -> None:
    if chows.size == 4:
        four = _of_four_chows(chows.tiles[0], chows.tiles[1], chows.tiles[2], chows.tiles[3], pair)
        if four is not None:
            found.add(four)
            return
    if chows.size > 1:
        _combine(found, chows, True)


def find_pung_fan(found: Tally, pungs: Sets) -> None:
    if pungs.size == 4:
        found.add(ALL_PUNGS)
        a, b, c, d = pungs.tiles[0], pungs.tiles[1], pungs.tiles[2], pungs.tiles[3]
        if _pure_step(a, b, c) == 1 and _pure_step(b, c, d) == 1:
            found.add(FOUR_PURE_SHIFTED_PUNGS)
            return
    if pungs.size > 1:
        _combine(found, pungs, False)


def find_honour_fan(found: Tally, pungs: Sets, pair: int, seat_wind: int, round_wind: int) -> int:
    """Also returns how many pungs of terminals or winds these fan leave unscored."""
    terminals = winds = plain_winds = dragons = 0
    for place in range(pungs.size):
        tile = pungs.tiles[place]
        if tile >= FIRST_DRAGON:
            dragons += 1
            found.add(DRAGON_PUNG)
        elif tile >= FIRST_WIND:
            winds += 1
            wind = tile - FIRST_WIND
            if wind == round_wind:
                found.add(PREVALENT_WIND)
            if wind == seat_wind:
                found.add(SEAT_WIND)
            elif wind != round_wind:
                plain_winds += 1
        elif _is_orphan(tile):
            terminals += 1
    if dragons == 3:
        found.add(BIG_THREE_DRAGONS)
    elif dragons == 2:
        found.add(LITTLE_THREE_DRAGONS if pair >= FIRST_DRAGON else TWO_DRAGONS_PUNGS)
    if winds < 3:
        return terminals + plain_winds
    if winds == 4:
        found.add(BIG_FOUR_WINDS)
    elif FIRST_WIND <= pair < FIRST_DRAGON:
        found.add(LITTLE_FOUR_WINDS)
    else:
        found.add(BIG_THREE_WINDS)
    return terminals


def find_kong_fan(found: Tally, melded: int, concealed: int, concealed_pungs: int) -> None:
    """Takes the number of each kind of kong, and of the concealed pungs that are not kongs."""
    if melded + concealed == 4:
        found.add(FOUR_KONGS)
    elif melded + concealed == 3:
        found.add(THREE_KONGS)
    elif concealed == 2:
        found.add(TWO_CONCEALED_KONGS)
    elif melded == 2:
        found.add(TWO_MELDED_KONGS)
    elif concealed:
        found.add(CONCEALED_AND_MELDED_KONGS if melded else CONCEALED_KONG)
    elif melded:
        found.add(MELDED_KONG)
    if concealed + concealed_pungs == 4:
        found.add(FOUR_CONCEALED_PUNGS)
    elif concealed + concealed_pungs == 3:
        found.add(THREE_CONCEALED_PUNGS)
    elif concealed + concealed_pungs == 2:
        found.add(TWO_CONCEALED_PUNGS)


def _is_orphan(tile: int) -> bool:
    return tile >= FIRST_WIND or tile % 9 == 0 or tile % 9 == 8


def find_every_set_fan(found: Tally, chows: Sets, pungs: Sets, pair: int) -> None:
    """The fan that ask the same thing of all four sets and the pair."""
    outside = _is_orphan(pair)
    fives = pair < FIRST_WIND and pair % 9 == 4
    even = pair < FIRST_WIND and pair % 9 % 2 == 1 and chows.size == 0
    for place in range(chows.size):
        tile = chows.tiles[place]
        outside = outside and (tile % 9 == 0 or tile % 9 == 6)
        fives = fives and 2 <= tile % 9 <= 4
    for place in range(pungs.size):
        tile = pungs.tiles[place]
        outside = outside and _is_orphan(tile)
        fives = fives and tile < FIRST_WIND and tile % 9 == 4
        even = even and tile < FIRST_WIND and tile % 9 % 2 == 1
    if outside:
        found.add(OUTSIDE_HAND)
    if fives:
        found.add(ALL_FIVE)
    if even:
        found.add(ALL_EVEN_PUNGS)
