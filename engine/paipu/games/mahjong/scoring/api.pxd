from paipu._ext.tiles.counts cimport count_held
from paipu.pieces.tiles.counts cimport shanten_of, waits_of
from paipu.games.mahjong.scoring.score cimport score_win

cdef object Hand, Tile
cdef int EXTRA_SHAPES
cdef dict EDITIONS, WIND_NUMBERS

cdef _hand(hand)
cdef _waiting_hand(given, str remedy)
cdef int _wind(wind, str name) except -1
