cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.tiles.counts cimport count_tiles
from paipu.games.riichi.event_cache cimport drew, tiles_of
from paipu.games.riichi.rules.reducer cimport Step
from paipu.games.riichi.rules.state cimport State

cpdef deal(Step step, int round_, int honba, int sticks, points)
@cython.locals(state=State)
cpdef draw(Step step, int seat)
@cython.locals(state=State, due=int)
cpdef complete_kan(Step step)
cdef tuple _layout(State state, int dealer, Chance chance)
