cimport cython
from libc.stdint cimport int64_t, uint64_t

from paipu._ext.core.cells cimport Grid
from paipu._ext.tiles.counts cimport count_held, without_tile
from paipu.core.arrays.row_writer cimport DirectWriter
from paipu.games.riichi.event_cache cimport kinds_of
from paipu.games.riichi.rules.state cimport State
from paipu.games.riichi.rules.waits cimport has_discarded_a_wait, waits_of

cdef object PASS, Discard
cdef tuple DISCARDS
cdef dict _KIND_PLACES
cdef bytes DORA_OF
cdef int ADDED, AS_DRAWN, CALLED, CONCEALED, DISCARDED, HAND_OVER, SIDEWAYS, INDICATORS
cdef int _FIRST_DISCARD, _DRAWN, _OFFER, _DORA, _ROUND, _TABLE, _SEATS
cdef int _DRAWN_DISCARDS, _DISCARD_TURNS, _AFTER_RIICHI, _MELDED
cdef int _COUNTS, _WIND, _POINTS, _SEAT_SIZE


cdef class RiichiWriter(DirectWriter):
    @cython.locals(step=int)
    cdef write(self, state, int seat, Grid grid)
    @cython.locals(tile=int)
    cdef int number(self, action) except -1


@cython.locals(has_drawn=bint, place=int, tile=cython.uchar, waits=uint64_t, row=cython.p_uchar)
cdef _write_table(State state, int own, Grid grid)
@cython.locals(
    river=bytes, marks=bytes, turns=int[4], number=Py_ssize_t, later=Py_ssize_t, step=int, tile=int,
    discard=cython.uchar, mark=cython.uchar, start=Py_ssize_t, row=cython.p_uchar,
)
cdef _write_discards(State state, int own, Grid grid)
@cython.locals(
    melds=tuple, kind=int, tiles=tuple, tile=cython.uchar, points=int64_t, hundreds=int,
    row=cython.p_uchar,
)
cdef _write_seat(State state, int seat, Grid grid, Py_ssize_t start)
