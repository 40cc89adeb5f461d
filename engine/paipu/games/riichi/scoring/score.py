# cython: cdivision=True
"""Scores a win: adds up the han of each reading of the hand, and keeps the best."""

import msgspec

from paipu._ext.tiles.counts import lowest_bit, with_tile
from paipu._ext.tiles.shapes import decompose
from paipu.games.riichi.scoring.conditions import DOUBLE_YAKUMAN, RIICHI
from paipu.games.riichi.scoring.points import (
    HONBA_POINTS,
    base_points,
    limit_of,
    ron_payment,
    tsumo_payment,
)
from paipu.games.riichi.scoring.reading import Reading
from paipu.games.riichi.scoring.yaku import (
    AKA_DORA,
    DORA,
    DOUBLED,
    URA_DORA,
    YAKU,
    YAKUMAN_HAN,
    Yaku,
)
from paipu.games.riichi.tiles import DORA_OF
from paipu.pieces.tiles.hand import Meld


class Score(msgspec.Struct, frozen=True, gc=False):
    """What a win is worth, with its yaku in the order of their ids.

    `yakuman` is how many it has: 0 for a hand that reaches that limit by its han alone. `base` is
    the basic points: 2,000 for a mangan, and 8,000 for each yakuman.
    """

    han: int
    fu: int
    yaku: tuple[Yaku, ...]
    yakuman: int
    base: int
    dealer: bool
    tsumo: bool
    honba: int = 0

    @property
    def limit(self) -> str | None:
        """None, or "mangan", "haneman", "baiman", "sanbaiman" or "yakuman"."""
        return limit_of(self.base)

    @property
    def points(self) -> int:
        """What the winner is paid in all, without honba."""
        if self.tsumo:
            return tsumo_payment(self.base, True) + 2 * tsumo_payment(self.base, self.dealer)
        return ron_payment(self.base, self.dealer)

    @property
    def from_discarder(self) -> int:
        """What a ron costs the discarder, with honba; 0 on a tsumo."""
        return 0 if self.tsumo else self.points + HONBA_POINTS * self.honba

    @property
    def from_dealer(self) -> int:
        """What a tsumo costs the dealer, with honba; 0 on a ron, or if the dealer won."""
        return 0 if self.dealer else self._share(True)

    @property
    def from_others(self) -> int:
        """What a tsumo costs each seat that is not the dealer, with honba; 0 on a ron."""
        return self._share(self.dealer)

    def _share(self, dealer_involved: bool) -> int:
        if not self.tsumo:
            return 0
        return tsumo_payment(self.base, dealer_involved) + HONBA_POINTS // 3 * self.honba


_CLOSED_HAN = bytes([each.han for each in YAKU])
_OPEN_HAN = bytes([each.open_han for each in YAKU])
_SCORED: list[Yaku | None] = [None] * (64 * (2 * YAKUMAN_HAN + 1))  # by han, then by id


def score_win(
    counts: bytes,
    melds: tuple[Meld, ...],
    tile: int,
    conditions: int,
    seat_wind: int,
    round_wind: int,
    indicators: bytes,
    red_fives: int,
    ura_indicators: bytes,
    honba: int = 0,
) -> Score | None:
    """The score of 13 tiles and the winning `tile`; None if they are incomplete or have no yaku.

    Tiles and indicators are kinds, with red fives as plain ones. Winds are 0 to 3, from East.
    """
    ways = decompose(with_tile(counts, tile), 0)
    if not ways:
        return None
    reading = Reading.__new__(Reading)
    reading.set_win(counts, melds, tile, conditions, seat_wind, round_wind)
    dora = _count_dora(reading, indicators)
    ura_dora = _count_dora(reading, ura_indicators) if conditions & RIICHI else 0
    best = None
    for parts in ways:
        reading.read(parts)
        if reading.found:
            score = _add_up(reading, dora, ura_dora, red_fives, honba)
            if best is None or _rank(score) > _rank(best):
                best = score
    return best


def _rank(score: Score) -> tuple[int, int, int, int]:
    """A true yakuman comes before one of 13 han or more, which pays the same."""
    return score.base, score.yakuman, score.han, score.fu


def _count_dora(reading: Reading, indicators: bytes) -> int:
    count = 0
    for indicator in indicators:
        count += reading.copies_of(DORA_OF[indicator])
    return count


def _add_up(reading: Reading, dora: int, ura_dora: int, red_fives: int, honba: int) -> Score:
    values = _CLOSED_HAN if reading.closed else _OPEN_HAN
    listed = []
    total = 0
    rest = reading.found
    while rest:
        number = lowest_bit(rest)
        rest &= rest - 1
        han = values[number]
        if reading.conditions & DOUBLE_YAKUMAN and number in DOUBLED:
            han *= 2
        listed.append(_scored(number, han))
        total += han
    if reading.is_yakuman:
        yakuman = total // YAKUMAN_HAN
    else:
        yakuman = 0
        total += dora + ura_dora + red_fives
        if dora:
            listed.append(_scored(DORA, dora))
        if ura_dora:
            listed.append(_scored(URA_DORA, ura_dora))
        if red_fives:
            listed.append(_scored(AKA_DORA, red_fives))
    base = base_points(total, reading.fu, yakuman)
    dealer = reading.seat_wind == 0
    return Score(total, reading.fu, tuple(listed), yakuman, base, dealer, reading.tsumo, honba)


def _scored(number: int, han: int) -> Yaku:
    """The yaku with this id as it appears in a score."""
    place = 64 * han + number
    made = _SCORED[place]
    if made is None:
        made = _SCORED[place] = msgspec.structs.replace(YAKU[number], han=han)
    return made
