cimport cython

from paipu.games.riichi.rules.claims cimport choices
from paipu.games.riichi.rules.endings cimport draw_after_discard
from paipu.games.riichi.rules.state cimport State

cdef object NEXT, PASS, Chi, Kan, Next, Pass, Pon, Ron
cdef int DISCARDED, HAND_OVER

@cython.locals(asked=list, passes=list)
cpdef list spelled_out(State state, seat, action)
cdef list _seats_after(int seat)
cdef bint _is_claimed(State state) except -1
cdef bint _ends_the_hand(State state) except -1
cdef bint _may_answer(State state, int seat, action) except -1
