cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport kinds_held

cdef object yaku
cdef bytes _NINE_GATES
cdef int AS_PAIRS, AS_ORPHANS, PUNG, FIRST_WIND
cdef int TSUMO, RIICHI, DOUBLE_RIICHI, IPPATSU, LAST_TILE, ABOUT_KAN, FIRST_DRAW, NO_OPEN_TANYAO
cdef uint64_t _ONE, _MAN, _PIN, _SOU, _TERMINALS, _WINDS, _WHITE, _GREEN, _RED, _DRAGONS
cdef uint64_t _HONOURS, _ORPHANS, _ALL_GREEN, _OUTSIDE_RUNS, _STRAIGHT, _CLOSED_ONLY, _YAKUMAN


@cython.final
cdef class Reading:
    cdef bytes counts
    cdef unsigned char[34] runs_from
    cdef int tile, conditions, seat_wind, round_wind, twin_runs, fu
    cdef uint64_t kinds, called_runs, called_pons, kans, concealed_kans
    cdef uint64_t pair, runs, pons, concealed_pons, found
    cdef bint tsumo, closed, pair_wait, narrow_wait, two_sided_wait, is_yakuman

    @cython.locals(form=str, lowest=int, in_runs=uint64_t)
    cdef set_win(
        self, bytes counts, tuple melds, int tile, int conditions, int seat_wind, int round_wind
    )

    @cython.locals(copies=int, lowest=int)
    cdef int copies_of(self, int tile) except -1

    cdef read(self, bytes parts)
    cdef void _add(self, int number) noexcept

    @cython.locals(single_runs=uint64_t, place=Py_ssize_t, lowest=int, bit=uint64_t)
    cdef _take_sets(self, bytes parts)

    @cython.locals(place=int, rank=int, on_edge=bint)
    cdef void _take_wait(self, int run) noexcept

    cdef _find_timing_yaku(self)

    @cython.locals(suited=uint64_t)
    cdef _find_tile_yaku(self)

    @cython.locals(first=int, rank=int, held=int, pure=bint)
    cdef _find_nine_gates(self)

    @cython.locals(suit=int)
    cdef _find_run_yaku(self)

    cdef _find_pon_yaku(self)
    cdef _find_honour_yaku(self)
    cdef bint _is_pinfu(self) noexcept

    @cython.locals(fu=int)
    cdef int _pair_fu(self) noexcept

    @cython.locals(fu=int, rest=uint64_t, pon=uint64_t)
    cdef int _count_fu(self, int shape) noexcept


cdef uint64_t _wind(int wind) noexcept
cdef bint _within(uint64_t tiles, uint64_t allowed) noexcept
cdef bint _in_every_suit(uint64_t tiles) noexcept


@cython.locals(size=int)
cdef int _size(uint64_t tiles) noexcept
