from paipu._ext.doudizhu_hands cimport counts_of, mask_of, size_of, sorted_cards
from paipu.games.doudizhu.state cimport State

cdef int NOBODY

cpdef view(State state, seat)
cdef _phase(State state)
cdef _last_turns(State state)
