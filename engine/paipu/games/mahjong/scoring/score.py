# cython: cdivision=True, boundscheck=False, wraparound=False
"""Scores a win: finds the fan of each reading of the hand, and keeps the best."""

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import kinds_held, with_tile
from paipu._ext.tiles.shapes import (
    AS_ORPHANS,
    AS_PAIRS,
    AS_SETS,
    AS_SINGLES,
    AS_STRAIGHT,
    PUNG,
    decompose,
    has_other_wait,
)
from paipu.games.mahjong.scoring.fan import (
    ALL_CHOWS,
    CLOSED_WAIT,
    CONCEALED_HAND,
    EDGE_WAIT,
    FULLY_CONCEALED_HAND,
    KNITTED_STRAIGHT,
    LAST_TILE,
    LAST_TILE_CLAIM,
    LAST_TILE_DRAW,
    MELDED_HAND,
    NINE_GATES,
    OUT_WITH_REPLACEMENT_TILE,
    PUNG_OF_TERMINALS_OR_HONORS,
    ROBBING_THE_KONG,
    SELF_DRAWN,
    SINGLE_WAIT,
    THIRTEEN_ORPHANS,
    TILE_HOG,
)
from paipu.games.mahjong.scoring.set_fan import (
    find_chow_fan,
    find_every_set_fan,
    find_honour_fan,
    find_kong_fan,
    find_pung_fan,
    no_sets,
)
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.games.mahjong.scoring.tally import EDITIONS, Score, Tally
from paipu.games.mahjong.scoring.tile_fan import (
    find_honours_and_knitted_fan,
    find_rank_fan,
    find_seven_pairs_fan,
    find_suit_fan,
)
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import FIRST_WIND, TILES

_NINE_GATES = bytes([3, 1, 1, 1, 1, 1, 1, 1, 3])
_ONE = 1  # 64 bits wide where compiled


def score_win(
    counts: bytes,
    melds: tuple[Meld, ...],
    tile: int,
    self_drawn: bool,
    seat_wind: int,
    round_wind: int,
    flowers: int,
    last_of_kind: bool,
    about_kong: bool,
    last_tile: bool,
    scoring: str,
) -> Score | None:
    """The score of 13 tiles and the winning `tile`, or None. Winds are 0 to 3, from East."""
    readings = decompose(with_tile(counts, tile), EXTRA_SHAPES)
    if not readings:
        return None
    win = _Win.__new__(_Win)
    win.set_tiles(counts, melds, tile)
    win.self_drawn, win.seat_wind, win.round_wind = self_drawn, seat_wind, round_wind
    win.last_of_kind, win.about_kong, win.last_tile = last_of_kind, about_kong, last_tile
    edition = EDITIONS[scoring]
    best = None
    for reading in readings:
        found = win.read(reading)
        found.settle(edition, flowers)
        # Ties go as they mostly do in Botzone's records: to the last reading with four sets.
        if best is None or found.total + (reading[0] == AS_SETS) > best.total:
            best = found
    return None if best is None else best.score(edition)


class _Win:
    """What all the readings of one winning hand have in common."""

    self_drawn: bool
    seat_wind: int
    round_wind: int
    last_of_kind: bool
    about_kong: bool
    last_tile: bool

    def set_tiles(self, counts: bytes, melds: tuple[Meld, ...], tile: int) -> None:
        self.counts = counts
        self.tile = tile
        self.laid = [0] * 4  # each meld, written as the sets of a reading are
        self.melds = self.melded_kongs = self.concealed_kongs = 0
        # A kong is taken as three here, since its four tiles are no Tile Hog.
        copies = [0] * 48  # room to spare makes a length that compilers can vectorise
        for kind in range(42):
            copies[kind] = counts[kind]
        self.kinds = kinds_held(counts) | _ONE << tile
        kong_of_tile = False
        for meld in melds:
            form, lowest = meld.kind, meld.tile
            if self.melds == 4 or not 0 <= lowest < 34:
                raise ValueError("no hand has these melds")
            if form == "chow":
                self.laid[self.melds] = lowest
                self.kinds |= 0b111 * _ONE << lowest
                for step in range(3):
                    copies[lowest + step] += 1
            else:
                self.laid[self.melds] = PUNG + lowest
                self.kinds |= _ONE << lowest
                copies[lowest] += 3
                if form != "pung":
                    self.melded_kongs += form == "kong"
                    self.concealed_kongs += form != "kong"
                    kong_of_tile = kong_of_tile or lowest == tile
            self.melds += 1
        self.other_copies = copies[tile]
        if kong_of_tile or self.other_copies >= 4:
            raise PaipuError(f"the hand cannot win on {TILES[tile]}: it already holds all four")
        copies[tile] += 1
        hogs = 0
        for kind in range(48):
            hogs += copies[kind] == 4
        self.hogs = hogs

    def _find_tile_fan(self, found: Tally) -> None:
        find_suit_fan(found, self.kinds)
        find_rank_fan(found, self.kinds)
        for _ in range(self.hogs):
            found.add(TILE_HOG)
        first = self.tile - self.tile % 9
        self.nine_gates = self.counts[first] == 3 and self.counts[first : first + 9] == _NINE_GATES
        if self.nine_gates:
            found.add(NINE_GATES)

    def _find_concealment_fan(self, found: Tally) -> None:
        claimed = self.melds - self.concealed_kongs
        if self.self_drawn:
            found.add(SELF_DRAWN)
        if claimed == 0:
            found.add(FULLY_CONCEALED_HAND if self.self_drawn else CONCEALED_HAND)
        elif claimed == 4 and not self.self_drawn:
            found.add(MELDED_HAND)

    def _find_timing_fan(self, found: Tally) -> None:
        """The fan for when the tile came. What the hand itself proves overrules the flags."""
        if self.counts[self.tile] == 0 and (self.last_of_kind or self.other_copies == 3):
            found.add(LAST_TILE)
        if self.about_kong and self.self_drawn and self.melded_kongs + self.concealed_kongs:
            found.add(OUT_WITH_REPLACEMENT_TILE)
        if self.about_kong and not self.self_drawn and self.other_copies == 0:
            found.add(ROBBING_THE_KONG)
        if self.last_tile:
            found.add(LAST_TILE_DRAW if self.self_drawn else LAST_TILE_CLAIM)

    def read(self, reading: bytes) -> Tally:
        """All the fan of one reading, before any is excluded."""
        found = Tally()
        self._find_tile_fan(found)
        self._find_concealment_fan(found)
        self._find_timing_fan(found)
        shape = reading[0]
        if shape == AS_PAIRS:
            find_seven_pairs_fan(found, self.kinds)
        elif shape == AS_ORPHANS:
            found.add(THIRTEEN_ORPHANS)
        elif shape == AS_SINGLES:
            find_honours_and_knitted_fan(found, self.kinds)
        else:
            self._find_set_fan(found, reading)
            self._find_wait_fan(found, reading)
        return found

    def _find_set_fan(self, found: Tally, reading: bytes) -> None:
        pair = reading[1]
        chows, pungs = no_sets(), no_sets()
        for place in range(self.melds):
            if self.laid[place] < PUNG:
                chows.add(self.laid[place])
            else:
                pungs.add(self.laid[place] - PUNG)
        concealed_pungs = 0
        for place in range(2, len(reading)):
            tile = reading[place]
            if tile < PUNG:
                chows.add(tile)
            else:
                tile -= PUNG
                pungs.add(tile)
                # With three already in hand, a discard went to a chow and left the pung concealed.
                concealed_pungs += self.self_drawn or self.counts[tile] >= 3
        if reading[0] == AS_STRAIGHT:
            found.add(KNITTED_STRAIGHT)
        if reading[0] == AS_SETS:
            find_every_set_fan(found, chows, pungs, pair)
        find_chow_fan(found, chows, pair)
        if pungs.size:
            find_pung_fan(found, pungs)
            find_kong_fan(found, self.melded_kongs, self.concealed_kongs, concealed_pungs)
            unscored = find_honour_fan(found, pungs, pair, self.seat_wind, self.round_wind)
            # Nine Gates always holds one pung of terminals, so only a second one scores.
            for _ in range(unscored - self.nine_gates):
                found.add(PUNG_OF_TERMINALS_OR_HONORS)
        elif pair < FIRST_WIND:
            found.add(ALL_CHOWS)

    def _find_wait_fan(self, found: Tally, reading: bytes) -> None:
        edge = closed = False
        for place in range(2, len(reading)):
            chow = reading[place]
            if chow < PUNG:
                closed = closed or self.tile == chow + 1
                edge = edge or (chow % 9 == 0 and self.tile == chow + 2)
                edge = edge or (chow % 9 == 6 and self.tile == chow)
        if not (edge or closed or self.tile == reading[1]):
            return
        if not has_other_wait(self.counts, self.tile, EXTRA_SHAPES):
            found.add(EDGE_WAIT if edge else CLOSED_WAIT if closed else SINGLE_WAIT)
