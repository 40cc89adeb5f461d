cimport cython

from paipu._ext.tiles.counts cimport count_held
from paipu._ext.tiles.rows cimport append_tile
from paipu.pieces.tiles.counts cimport copies_in, laid_tiles, shanten_of, waits_of
from paipu.games.riichi.scoring.score cimport score_win

cdef object Hand, Tile
cdef bytes KIND_OF
cdef tuple TILES
cdef dict WIND_NUMBERS, _VARIANTS
cdef int FIRST_RED
cdef int TSUMO, RIICHI, DOUBLE_RIICHI, IPPATSU, LAST_TILE, ABOUT_KAN, FIRST_DRAW, NO_OPEN_TANYAO

cdef _hand(hand)
cdef _waiting_hand(given, str remedy)
cdef int _tile(tile) except -1
cdef int _wind(wind, str name) except -1
cdef int _variant(variant) except -1
cdef int _honba(honba) except -1


@cython.locals(tiles=tuple, kinds=bytes)
cdef bytes _indicators(given, str name)


@cython.locals(kind=int, copies=int)
cdef _check_winning_tile(bytes counts, bytes laid, tuple reds, int tile, int conditions)


@cython.locals(kind=cython.uchar, copies=int)
cdef _check_indicators(bytes counts, bytes laid, int tile, bytes indicators)

cdef _check_riichi(tuple melds, int conditions)
cdef _check_timing(tuple melds, bytes laid, int conditions)
