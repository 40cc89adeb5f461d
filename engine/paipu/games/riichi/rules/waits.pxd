cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport fours_held
from paipu._ext.tiles.shapes cimport shape_waits
from paipu.games.riichi.rules.state cimport State

cdef bytes KIND_OF

@cython.locals(waits=uint64_t)
cpdef waits_of(bytes kinds)
cpdef bint is_wait(uint64_t waits, int tile) except -1
cpdef bint has_discarded_a_wait(State state, int seat, uint64_t waits) except -1
cpdef bint is_furiten(State state, int seat) except -1
