cimport cython

from paipu._ext.tiles.counts cimport without_tile
from paipu._ext.tiles.shapes cimport is_complete
from paipu.games.riichi.event_cache cimport kinds_of
from paipu.games.riichi.rules.state cimport State

@cython.locals(seat=int)
cpdef tsumo_score(State state)
cpdef ron_score(State state, int seat, bytes hand)
cpdef score_of(State state, int seat, bytes hand, int tile, how)
