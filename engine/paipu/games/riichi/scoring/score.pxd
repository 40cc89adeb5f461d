cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport lowest_bit, with_tile
from paipu._ext.tiles.shapes cimport decompose
from paipu.games.riichi.scoring.points cimport base_points
from paipu.games.riichi.scoring.reading cimport Reading

cdef bytes DORA_OF, _CLOSED_HAN, _OPEN_HAN
cdef list _SCORED
cdef tuple DOUBLED
cdef int RIICHI, DOUBLE_YAKUMAN, DORA, URA_DORA, AKA_DORA, YAKUMAN_HAN


@cython.locals(ways=list, reading=Reading, dora=int, ura_dora=int, parts=bytes)
cpdef score_win(
    bytes counts,
    tuple melds,
    int tile,
    int conditions,
    int seat_wind,
    int round_wind,
    bytes indicators,
    int red_fives,
    bytes ura_indicators,
    int honba=*,
)

cdef tuple _rank(score)


@cython.locals(count=int, indicator=cython.uchar)
cdef int _count_dora(Reading reading, bytes indicators) except -1


@cython.locals(
    values=bytes, listed=list, total=int, rest=uint64_t, number=int, han=int, yakuman=int,
    base=int, dealer=bint,
)
cdef _add_up(Reading reading, int dora, int ura_dora, int red_fives, int honba)


@cython.locals(place=int)
cdef _scored(int number, int han)
