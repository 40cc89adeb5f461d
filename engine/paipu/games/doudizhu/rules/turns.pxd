cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu._ext.doudizhu.hands cimport counts_of, mask_of, select
from paipu._ext.doudizhu.plays cimport Catalogue, beats, classify, is_allowed
from paipu.games.doudizhu.event_cache cimport only, passed, played
from paipu.games.doudizhu.rules.state cimport State, next_seat

cdef Catalogue CATALOGUE
cdef object PASS, Bid, BidMade, LandlordChosen, Pass, Passed, Play, Played
cdef dict CALLS_OVER
cdef int HIGHEST_BID, NOBODY

cpdef tuple to_act(State state)
cpdef tuple legal(State state, int seat)
cpdef random_action(State state, int seat, BotRandom rng)
cpdef tuple decide(State state, int seat, action, Chance chance)
cpdef tuple action_of(events)
cdef tuple _call(State state, int seat, action, Chance chance)
cpdef after_three_passes(State state, int seat, Chance chance)
@cython.locals(cards=uint64_t, reading=uint32_t)
cpdef uint64_t cards_played(State state, int seat, play) except 0
