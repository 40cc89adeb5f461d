cimport cython

from paipu._ext.core.chance cimport Chance
from paipu.games.mahjong.rules.dealing cimport draw
from paipu.games.mahjong.rules.state cimport State
from paipu.games.mahjong.rules.payments cimport claimed_score, is_enough

cdef object PASS, WIN, Answered, Melded
cdef tuple CHOWS, KONGS, PUNGS, _ASKINGS, _PASSES
cdef dict _CLAIMS, _PRIORITY
cdef int ADDED, FIRST_FLOWER, FIRST_WIND, _PUNG, _KONG, _WIN

@cython.locals(asked=int, only_wins=bint, seat=int)
cpdef tuple offer(State state, event, int tile, bint robbing, Chance chance)
@cython.locals(tile=int, robbing=bint, claims=int, actions=list, place=int)
cpdef tuple choices(State state, int seat)
cpdef tuple answer(State state, int seat, action, Chance chance)
@cython.locals(claims=int, hand=bytes, place=int, lowest=int)
cdef int _open_to(State state, int seat, int tile, bint robbing, bint only_wins) except -1
cdef bint _fills(bytes hand, int lowest, int tile) except -1
@cython.locals(seat=int)
cdef _strongest(State state, int last, answered)
@cython.locals(claim=str, robbing=bint)
cdef tuple _settle(State state, best, Chance chance)
cdef tuple _play_on(State state, bint robbing, Chance chance)
cdef tuple _before(event, tuple following)
