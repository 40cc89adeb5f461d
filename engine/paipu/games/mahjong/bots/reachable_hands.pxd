cimport cython

from paipu._ext.tiles.counts cimport count_tiles, with_tile, without_tile
from paipu.games.mahjong.scoring.score cimport score_win

cdef double _DRAW, _LIKELIEST, _NEGLIGIBLE
cdef int FIRST_FLOWER
cdef dict _CLAIM_BONUS
cdef bytes _NOTHING


@cython.final
cdef class _BeamSearch:
    cdef bytes hand, unseen
    cdef tuple melds
    cdef object rules
    cdef dict ranked, found
    cdef int seat_wind, round_wind
    cdef double floor

    @cython.locals(likelihood=double, tile=int, last=int, copy=int, lacking=int)
    cdef double _likelihood(self, tuple group, double bonus, bytes used) except -1
    cdef list _choices(self, frozenset slot)
    @cython.locals(bound=double)
    cdef double _bound(self, tuple slots) except -1
    @cython.locals(extended=dict, weight=double, likelihood=double, bonus=double)
    @cython.locals(group=tuple, tile=int)
    cdef list _extend(self, list beam, list choices, double floor)
    cdef _keep(self, double weight, bytes target)
    @cython.locals(tile=int, last=int, lacking=list)
    cdef double _fan_factor(self, bytes target) except -1
