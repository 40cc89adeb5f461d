cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.doudizhu.hands cimport counts_of, mask_of, size_of, without
from paipu._ext.doudizhu.plays cimport classify, is_bomb
from paipu.games.doudizhu.rules.state cimport State, next_seat

cdef object BidMade, Dealt, LandlordChosen, Passed, Played
cdef int HAND_SIZE, KITTY_SIZE, NOBODY

cpdef State apply(State state, event)
cpdef State apply_in_place(State state, event)
@cython.locals(state=State)
cdef State _deal(State before, dealt)
cdef _bid(State state, int seat, int points)
cdef _make_landlord(State state, int seat, chosen)
cdef _pass(State state, passed)
@cython.locals(hand=uint64_t, cards=uint64_t, shown=uint64_t)
cdef _play(State state, int seat, played)
cdef tuple _with(tuple by_seat, int seat, value)
