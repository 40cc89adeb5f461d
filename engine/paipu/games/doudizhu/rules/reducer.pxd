cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.doudizhu.hands cimport counts_of, mask_of, size_of, without
from paipu._ext.doudizhu.plays cimport classify, is_bomb
from paipu.games.doudizhu.rules.state cimport State, next_seat, with_seat

cdef object BidMade, Dealt, LandlordChosen, Passed, Played
cdef int HAND_SIZE, KITTY_SIZE, NOBODY

@cython.locals(cards=uint64_t)
cpdef State apply_in_place(State state, event)
@cython.locals(state=State)
cdef State _deal(State before, dealt)
cdef _bid(State state, int seat, int points)
cdef _make_landlord(State state, int seat, chosen)
cpdef apply_pass(State state, passed)
@cython.locals(seat=int, hand=uint64_t, shown=uint64_t)
cpdef apply_play(State state, played, uint64_t cards, uint32_t reading)
