cimport cython

from paipu._ext.tiles.counts cimport without_tile
from paipu._ext.tiles.shapes cimport completes, is_complete
from paipu.pieces.tiles.counts cimport copies_in, laid_tiles
from paipu.games.mahjong.scoring.score cimport score_win
from paipu.games.mahjong.rules.state cimport State

cdef int DISCARDED, EXTRA_SHAPES

cpdef int seat_wind(State state, int seat) except -1
@cython.locals(copies=int, seat=int)
cpdef int copies_shown(State state, int tile) except -1
@cython.locals(seat=int, tile=int)
cpdef self_drawn_score(State state)
@cython.locals(hand=bytes)
cpdef claimed_score(State state, int seat, int tile, bint robbing)
cpdef bint is_enough(State state, int seat, score) except -1
cdef _score(
    State state,
    int seat,
    bytes hand,
    int tile,
    bint self_drawn,
    bint last_of_kind,
    bint about_kong,
    bint last_tile,
)
