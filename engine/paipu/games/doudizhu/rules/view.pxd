cimport cython

from paipu._ext.doudizhu.hands cimport counts_of, mask_of, size_of, sorted_cards, without
from paipu.games.doudizhu.rules.scoring cimport factors, product, scores, spring, stakes
from paipu.games.doudizhu.rules.state cimport State

cdef object Passed
cdef tuple DECK
cdef int NOBODY

cpdef view(State state, seat)
cdef _phase(State state)
@cython.locals(by_seat=list)
cdef _last_turns(State state)
