# cython: cdivision=True, wraparound=False
"""The encoder's numbers, read straight from the state. It is here only for speed.

It may read only what the seat's view holds, and a test demands that the two give the same row.
"""

from typing import Any, get_args

from paipu._ext.core.cells import Grid
from paipu._ext.tiles.counts import count_held, without_tile
from paipu.core.arrays.row_writer import DirectWriter
from paipu.games.riichi.event_cache import kinds_of
from paipu.games.riichi.rules.actions import DISCARDS, PASS, Discard
from paipu.games.riichi.rules.melds import MeldKind
from paipu.games.riichi.rules.state import (
    ADDED,
    AS_DRAWN,
    CALLED,
    CONCEALED,
    DISCARDED,
    HAND_OVER,
    SIDEWAYS,
    State,
)
from paipu.games.riichi.rules.waits import has_discarded_a_wait, waits_of
from paipu.games.riichi.rules.walls import INDICATORS
from paipu.games.riichi.tiles import DORA_OF

_FIRST_DISCARD = 5  # among the action numbers
# Where the parts of the layout begin: in the row, and then among those of one seat.
_DRAWN, _OFFER, _DORA, _ROUND, _TABLE, _SEATS = 37, 74, 111, 148, 160, 164
_DRAWN_DISCARDS, _DISCARD_TURNS, _AFTER_RIICHI, _MELDED = 37, 74, 111, 148
_COUNTS, _WIND, _POINTS, _SEAT_SIZE = 185, 193, 197, 199
_KIND_PLACES = {kind: place for place, kind in enumerate(get_args(MeldKind))}


class RiichiWriter(DirectWriter):
    def write(self, state: Any, seat: int, grid: Grid) -> None:
        _write_table(state, seat, grid)
        _write_discards(state, seat, grid)
        for step in range(4):
            _write_seat(state, (seat + step) % 4, grid, _SEATS + _SEAT_SIZE * step)

    def number(self, action: Any) -> int:
        if type(action) is Discard:
            tile: int = action.tile
            if action is DISCARDS[tile]:
                return _FIRST_DISCARD + tile
        return 0 if action is PASS else DirectWriter.number(self, action)


def _write_table(state: State, own: int, grid: Grid) -> None:
    row = grid.row
    grid.put_bytes(0, state.hands[own], 37)
    has_drawn = own == state.turn and state.drawn >= 0
    if has_drawn:
        tile = state.drawn
        row[_DRAWN + tile] = 1
    if state.phase in (DISCARDED, ADDED, CONCEALED):
        tile = state.offered
        row[_OFFER + tile] = 1
    for place in range(INDICATORS, INDICATORS + state.indicators_shown):
        indicator = state.wall[place]
        if indicator is not None:
            tile = DORA_OF[indicator]
            row[_DORA + tile] += 1
    if 0 <= state.round < 12:
        row[_ROUND + state.round] = 1
    row[_TABLE] = state.draws_left()
    row[_TABLE + 1], row[_TABLE + 2] = min(state.honba, 255), min(state.sticks, 255)
    if state.phase != CALLED and state.phase < HAND_OVER:
        waits = state.waits[own]
        if has_drawn and state.after_kan:  # the hand has changed since its last discard
            waits = waits_of(kinds_of(without_tile(state.hands[own], state.drawn)))
        if waits and (state.let_pass[own] or has_discarded_a_wait(state, own, waits)):
            row[_TABLE + 3] = 1


def _write_discards(state: State, own: int, grid: Grid) -> None:
    row = grid.row
    river, marks, turns = state.river, state.marks, [0, 0, 0, 0]
    for number in range(len(river)):
        discard, mark = river[number], marks[number]
        step, tile = ((discard >> 6) - own) & 3, discard & 63
        start = _SEATS + _SEAT_SIZE * step
        turns[step] += 1
        row[start + tile] += 1
        row[start + _DRAWN_DISCARDS + tile] += mark & AS_DRAWN
        row[start + _DISCARD_TURNS + tile] = turns[step]
        if mark & SIDEWAYS:
            for later in range(number, len(river)):
                row[start + _AFTER_RIICHI + (river[later] & 63)] += 1


def _write_seat(state: State, seat: int, grid: Grid, start: int) -> None:
    row = grid.row
    melds = state.melds[seat]
    for meld in melds:
        kind, tiles = _KIND_PLACES[meld.kind], meld.tiles
        row[start + _COUNTS + kind] += 1
        for tile in tiles:
            row[start + _MELDED + tile] += 1
    row[start + _COUNTS + 5] = count_held(state.hands[seat])
    row[start + _COUNTS + 6] = seat == state.turn and state.phase < HAND_OVER
    row[start + _COUNTS + 7] = state.riichi[seat] is True
    row[start + _WIND + (state.seat_wind(seat) & 3)] = 1
    points = state.points[seat]
    hundreds = min(max(points, 0), 255_900) // 100
    row[start + _POINTS], row[start + _POINTS + 1] = hundreds // 10, hundreds % 10
