cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport kinds_held, with_tile
from paipu._ext.tiles.shapes cimport decompose, has_other_wait
from paipu.games.mahjong.scoring.tile_fan cimport (
    find_honours_and_knitted_fan,
    find_rank_fan,
    find_seven_pairs_fan,
    find_suit_fan,
)
from paipu.games.mahjong.scoring.set_fan cimport (
    Sets,
    find_chow_fan,
    find_every_set_fan,
    find_honour_fan,
    find_kong_fan,
    find_pung_fan,
    no_sets,
)
from paipu.games.mahjong.scoring.tally cimport Edition, Tally

cdef dict EDITIONS
cdef bytes _NINE_GATES
cdef uint64_t _ONE
cdef int AS_SETS, AS_STRAIGHT, AS_PAIRS, AS_ORPHANS, AS_SINGLES, PUNG
cdef int EXTRA_SHAPES, FIRST_WIND


@cython.final
cdef class _Win:
    cdef bytes counts
    cdef int[4] laid
    cdef uint64_t kinds
    cdef int tile, other_copies, hogs, melds, melded_kongs, concealed_kongs, seat_wind, round_wind
    cdef bint self_drawn, last_of_kind, about_kong, last_tile, nine_gates

    @cython.locals(
        copies=cython.uchar[48], form=str, lowest=int, step=int, kind=int, kong_of_tile=bint,
        hogs=int,
    )
    cdef set_tiles(self, bytes counts, tuple melds, int tile)

    @cython.locals(first=int, _=int)
    cdef _find_tile_fan(self, Tally found)

    @cython.locals(claimed=int)
    cdef _find_concealment_fan(self, Tally found)

    cdef _find_timing_fan(self, Tally found)

    @cython.locals(found=Tally, shape=int)
    cdef Tally read(self, bytes reading)

    @cython.locals(
        pair=int, tile=int, place=Py_ssize_t, concealed_pungs=int, unscored=int, _=int,
        chows=Sets, pungs=Sets,
    )
    cdef _find_set_fan(self, Tally found, bytes reading)

    @cython.locals(edge=bint, closed=bint, place=Py_ssize_t, chow=int)
    cdef _find_wait_fan(self, Tally found, bytes reading)


@cython.locals(readings=list, reading=bytes, win=_Win, edition=Edition, best=Tally, found=Tally)
cpdef score_win(
    bytes counts,
    tuple melds,
    int tile,
    bint self_drawn,
    int seat_wind,
    int round_wind,
    int flowers,
    bint last_of_kind,
    bint about_kong,
    bint last_tile,
    str scoring,
)
