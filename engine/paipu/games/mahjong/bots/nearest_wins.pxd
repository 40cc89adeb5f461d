cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport without_tile
from paipu.games.mahjong.scoring.score cimport score_win

cdef tuple _GROUPS, _SOURCES, _MELDS
cdef double[3] _DRAW
cdef int BASE_PAYMENT, _LOSS_AVOIDED
cdef uint64_t _ONE


@cython.final
cdef class Target:
    cdef int size
    cdef uint64_t wanted, spare
    cdef int[14] tile, copy, part, source, on_discard, self_drawn


@cython.final
cdef class TargetFinder:
    cdef bytes hand, unseen, shown
    cdef bytearray used
    cdef tuple melds
    cdef str scoring
    cdef list likelihoods, targets
    cdef set seen
    cdef int least, payers, seat_wind, round_wind, bonus
    cdef bint concealed
    cdef int[5] chosen
    cdef double[6] bounds
    cdef double floor

    @cython.locals(depth=Py_ssize_t, likelihood=double)
    cdef _search_family(self, tuple slots)
    @cython.locals(ranked=list, alike=bint, place=int, number=int, likelihood=double)
    cdef _fill(self, tuple slots, int depth, int start, double weight)
    @cython.locals(tile=int)
    cdef _use(self, tuple group, int times)
    @cython.locals(likelihood=double, last=int, copy=int, tile=int, lacking=int)
    cdef double _likelihood(self, tuple group, int source) except -1
    @cython.locals(whole=bytes)
    cdef _keep(self, int parts)
    @cython.locals(last=int, slack=int, tile=int)
    cdef bint _may_have_enough_fan(self, bytes whole) except -1
    @cython.locals(target=Target, taken=bytearray, part=int, number=int, tile=int)
    cdef Target _target_for(self, bytes whole, int parts, bint claiming)
    @cython.locals(copy=int, at=int)
    cdef _note_missing(self, Target target, bytearray taken, int tile, int part, int source)
    @cython.locals(
        wins=bint, costly=bint, last=int, hand=bytes, melds=tuple,
        laid=int, at=int, part=int, tile=int, fan=int,
    )
    cdef bint _add_gains(self, Target target, bytes whole) except -1
    cdef int _fan(self, bytes whole, tuple melds, int last, bint self_drawn) except -1
