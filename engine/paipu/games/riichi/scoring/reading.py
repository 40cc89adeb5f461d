# cython: cdivision=True
"""Finds the yaku and the fu of a win, for one way of reading its tiles.

A set of tiles is a word with a bit at each one's index, and a set of yaku has one at each id. A
run is known by its lowest tile. A pon here is any three alike, called or not, or a kan.
"""

from collections.abc import Iterable

from paipu._ext.tiles.counts import kinds_held
from paipu._ext.tiles.shapes import AS_ORPHANS, AS_PAIRS, PUNG
from paipu.games.riichi.scoring import yaku
from paipu.games.riichi.scoring.conditions import (
    ABOUT_KAN,
    DOUBLE_RIICHI,
    FIRST_DRAW,
    IPPATSU,
    LAST_TILE,
    NO_OPEN_TANYAO,
    RIICHI,
    TSUMO,
)
from paipu.games.riichi.tiles import parse_tiles
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import FIRST_WIND

_ONE = 1  # 64 bits wide where compiled


def _bits(members: Iterable[int]) -> int:
    return sum([1 << member for member in members])


def _tiles(text: str) -> int:
    return _bits(parse_tiles(text))


_MAN, _PIN, _SOU = _tiles("123456789m"), _tiles("123456789p"), _tiles("123456789s")
_TERMINALS = _tiles("19m19p19s")
_WINDS = _tiles("1234z")
_WHITE, _GREEN, _RED = _tiles("5z"), _tiles("6z"), _tiles("7z")
_DRAGONS = _WHITE | _GREEN | _RED
_HONOURS = _WINDS | _DRAGONS
_ORPHANS = _TERMINALS | _HONOURS
_ALL_GREEN = _tiles("23468s6z")
_OUTSIDE_RUNS = _tiles("17m17p17s")
_STRAIGHT = _tiles("147m")
_NINE_GATES = bytes([3, 1, 1, 1, 1, 1, 1, 1, 3])

_CLOSED_ONLY = _bits([each.id for each in yaku.YAKU if not each.open_han])
_YAKUMAN = _bits([each.id for each in yaku.YAKU if each.han == yaku.YAKUMAN_HAN])


class Reading:
    """Give it the win with `set_win`. Then each call of `read` sets `found` and `fu` afresh."""

    def set_win(
        self,
        counts: bytes,
        melds: tuple[Meld, ...],
        tile: int,
        conditions: int,
        seat_wind: int,
        round_wind: int,
    ) -> None:
        if not (0 <= tile < 34 and 0 <= seat_wind < 4 and 0 <= round_wind < 4):
            raise ValueError("a tile is from 0 to 33, and a wind from 0 to 3")
        self.counts, self.tile, self.conditions = counts, tile, conditions
        self.seat_wind, self.round_wind = seat_wind, round_wind
        self.tsumo = conditions & TSUMO != 0
        self.called_runs = self.called_pons = self.kans = self.concealed_kans = 0
        self.runs_from = [0] * 34  # how many called runs start at each tile
        for meld in melds:
            form, lowest = meld.kind, meld.tile
            if not 0 <= lowest < 34:
                raise ValueError("no hand has these melds")
            if form == "chow":
                self.called_runs |= _ONE << lowest
                self.runs_from[lowest] += 1
            elif form == "pung":
                self.called_pons |= _ONE << lowest
            elif form == "kong":
                self.called_pons |= _ONE << lowest
                self.kans |= _ONE << lowest
            else:
                self.concealed_kans |= _ONE << lowest
        self.kans |= self.concealed_kans
        self.closed = not (self.called_runs or self.called_pons)
        in_runs = self.called_runs | self.called_runs << 1 | self.called_runs << 2
        self.kinds = kinds_held(counts) | _ONE << tile | in_runs | self.called_pons | self.kans

    def copies_of(self, tile: int) -> int:
        """How many the hand has, with its melds and its winning tile."""
        copies = self.counts[tile] + (tile == self.tile)
        for lowest in range(max(tile - 2, 0), tile + 1):
            copies += self.runs_from[lowest]
        if self.kans & _ONE << tile:
            return copies + 4
        return copies + 3 if self.called_pons & _ONE << tile else copies

    def read(self, parts: bytes) -> None:
        """`parts` is one of the readings that `decompose` gives."""
        self.found = 0
        self._find_timing_yaku()
        self._find_tile_yaku()
        if parts[0] == AS_ORPHANS:
            self._add(yaku.KOKUSHI_13 if self.counts[self.tile] else yaku.KOKUSHI)
        elif parts[0] == AS_PAIRS:
            self._add(yaku.CHIITOITSU)
        else:
            self._take_sets(parts)
            self._find_run_yaku()
            self._find_pon_yaku()
            self._find_honour_yaku()
        if not self.closed:
            self.found &= ~_CLOSED_ONLY
        self.is_yakuman = self.found & _YAKUMAN != 0
        if self.is_yakuman:
            self.found &= _YAKUMAN
        self.fu = self._count_fu(parts[0])

    def _add(self, number: int) -> None:
        self.found |= _ONE << number

    def _take_sets(self, parts: bytes) -> None:
        self.pair = _ONE << parts[1]
        self.runs = self.called_runs
        self.pons = self.called_pons | self.concealed_kans
        self.concealed_pons = self.concealed_kans
        self.twin_runs = 0
        # Where the winning tile fits more than one set, the winner takes whichever pays more.
        self.pair_wait = self.narrow_wait = parts[1] == self.tile
        self.two_sided_wait = False
        single_runs = 0
        for place in range(2, len(parts)):
            lowest = parts[place] % PUNG
            bit = _ONE << lowest
            if parts[place] >= PUNG:
                self.pons |= bit
                # A pon that a discard completes is not concealed.
                if self.tsumo or self.counts[lowest] >= 3:
                    self.concealed_pons |= bit
            else:
                self.runs |= bit
                self.twin_runs += single_runs & bit != 0
                single_runs ^= bit
                self._take_wait(lowest)

    def _take_wait(self, run: int) -> None:
        place, rank = self.tile - run, run % 9 + 1
        on_edge = (rank == 1 and place == 2) or (rank == 7 and place == 0)
        if place == 1 or on_edge:
            self.narrow_wait = True
        elif place in (0, 2):
            self.two_sided_wait = True

    def _find_timing_yaku(self) -> None:
        if self.tsumo:
            self._add(yaku.MENZEN_TSUMO)
        if self.conditions & RIICHI:
            self._add(yaku.DOUBLE_RIICHI if self.conditions & DOUBLE_RIICHI else yaku.RIICHI)
            if self.conditions & IPPATSU:
                self._add(yaku.IPPATSU)
        # A replacement is from the dead wall, so even the last draw of all is no haitei.
        if self.conditions & ABOUT_KAN:
            self._add(yaku.RINSHAN if self.tsumo else yaku.CHANKAN)
        elif self.conditions & LAST_TILE:
            self._add(yaku.HAITEI if self.tsumo else yaku.HOUTEI)
        if self.conditions & FIRST_DRAW and self.tsumo:
            self._add(yaku.TENHOU if self.seat_wind == 0 else yaku.CHIIHOU)

    def _find_tile_yaku(self) -> None:
        """The yaku that depend on which tiles there are, however they are grouped."""
        if not self.kinds & _ORPHANS and (self.closed or not self.conditions & NO_OPEN_TANYAO):
            self._add(yaku.TANYAO)
        if _within(self.kinds, _HONOURS):
            self._add(yaku.TSUUIISOU)
        elif _within(self.kinds, _TERMINALS):
            self._add(yaku.CHINROUTOU)
        elif _within(self.kinds, _ORPHANS):
            self._add(yaku.HONROUTOU)
        if _within(self.kinds, _ALL_GREEN):
            self._add(yaku.RYUUIISOU)
        suited = self.kinds & ~_HONOURS
        if _within(suited, _MAN) or _within(suited, _PIN) or _within(suited, _SOU):
            if self.kinds & _HONOURS:
                self._add(yaku.HONITSU)
            else:
                self._add(yaku.CHINITSU)
                self._find_nine_gates()

    def _find_nine_gates(self) -> None:
        first = self.tile - self.tile % 9
        pure = True
        for rank in range(9):
            held = self.counts[first + rank]
            if held + (first + rank == self.tile) < _NINE_GATES[rank]:
                return
            pure = pure and held == _NINE_GATES[rank]
        self._add(yaku.JUNSEI_CHUUREN if pure else yaku.CHUUREN)

    def _find_run_yaku(self) -> None:
        if self._is_pinfu():
            self._add(yaku.PINFU)
        if self.twin_runs:
            self._add(yaku.RYANPEIKOU if self.twin_runs == 2 else yaku.IIPEIKOU)
        if _in_every_suit(self.runs):
            self._add(yaku.SANSHOKU)
        for suit in range(3):
            if _within(_STRAIGHT << 9 * suit, self.runs):
                self._add(yaku.ITTSU)
        if not self.runs:
            self._add(yaku.TOITOI)
        elif _within(self.runs, _OUTSIDE_RUNS) and _within(self.pons | self.pair, _ORPHANS):
            self._add(yaku.CHANTA if self.kinds & _HONOURS else yaku.JUNCHAN)

    def _find_pon_yaku(self) -> None:
        if _in_every_suit(self.pons):
            self._add(yaku.SANSHOKU_DOUKOU)
        if _size(self.concealed_pons) == 4:
            self._add(yaku.SUUANKOU_TANKI if self.pair_wait else yaku.SUUANKOU)
        elif _size(self.concealed_pons) == 3:
            self._add(yaku.SANANKOU)
        if _size(self.kans) == 4:
            self._add(yaku.SUUKANTSU)
        elif _size(self.kans) == 3:
            self._add(yaku.SANKANTSU)

    def _find_honour_yaku(self) -> None:
        if self.pons & _wind(self.seat_wind):
            self._add(yaku.SEAT_EAST + self.seat_wind)
        if self.pons & _wind(self.round_wind):
            self._add(yaku.ROUND_EAST + self.round_wind)
        if self.pons & _WHITE:
            self._add(yaku.HAKU)
        if self.pons & _GREEN:
            self._add(yaku.HATSU)
        if self.pons & _RED:
            self._add(yaku.CHUN)
        if _within(_DRAGONS, self.pons | self.pair):
            self._add(yaku.SHOUSANGEN if self.pair & _DRAGONS else yaku.BIG_THREE_DRAGONS)
        if _within(_WINDS, self.pons | self.pair):
            self._add(yaku.SHOUSUUSHII if self.pair & _WINDS else yaku.BIG_FOUR_WINDS)

    def _is_pinfu(self) -> bool:
        return self.closed and self.two_sided_wait and not self.pons and not self._pair_fu()

    def _pair_fu(self) -> int:
        fu = 2 if self.pair & _DRAGONS else 0
        if self.pair == _wind(self.seat_wind):
            fu += 2
        if self.pair == _wind(self.round_wind):
            fu += 2
        return fu

    def _count_fu(self, shape: int) -> int:
        if shape == AS_ORPHANS:
            return 0
        if shape == AS_PAIRS:
            return 25
        # Beside a yakuman, pinfu has no han to make up for the fu of a narrow wait.
        if self._is_pinfu() and not (self.is_yakuman and self.narrow_wait):
            return 20 if self.tsumo else 30
        fu = 20 + self._pair_fu()
        if self.tsumo:
            fu += 2
        elif self.closed:
            fu += 10
        if self.narrow_wait:
            fu += 2
        rest = self.pons
        while rest:
            pon = rest & ~(rest - 1)
            rest ^= pon
            fu += (
                (4 if pon & _ORPHANS else 2)
                * (2 if pon & self.concealed_pons else 1)
                * (4 if pon & self.kans else 1)
            )
        return max((fu + 9) // 10 * 10, 30)


def _wind(wind: int) -> int:
    return _ONE << FIRST_WIND + wind


def _within(tiles: int, allowed: int) -> bool:
    return not tiles & ~allowed


def _in_every_suit(tiles: int) -> bool:
    return tiles & tiles >> 9 & tiles >> 18 & _MAN != 0


def _size(tiles: int) -> int:
    size = 0
    while tiles:
        tiles &= tiles - 1
        size += 1
    return size
