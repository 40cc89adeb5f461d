cimport cython

from paipu._ext.tiles.counts cimport count_held
from paipu._ext.tiles.rows cimport append_tile
from paipu.games.riichi.event_cache cimport answer_of, asking, call_of
from paipu.games.riichi.rules.dealing cimport complete_kan, draw
from paipu.games.riichi.rules.endings cimport draw_after_discard
from paipu.games.riichi.rules.reducer cimport Step
from paipu.games.riichi.rules.state cimport State
from paipu.games.riichi.rules.waits cimport is_furiten, is_wait
from paipu.pieces.tiles.counts cimport chows_with

cdef object PASS, RON, Chi, Kan, Pon
cdef tuple TILES
cdef bytes KIND_OF
cdef int DISCARDED, FIRST_RED, FIRST_WIND

@cython.locals(state=State, asked=int, only_ron=bint, seat=int)
cpdef offer(Step step)
cpdef tuple choices(State state, int seat)
cpdef answer(Step step, int seat, action)
cpdef action_of_answer(answered)
cpdef bint is_for_ron_only(State state) except -1
@cython.locals(barred=bytes)
cpdef bytes barred_after_call(int called, int lowest, bint is_chi)
@cython.locals(claims=tuple, kind=int, kinds=bytes, lowest=int)
cdef tuple _claims(State state, int seat, bint only_ron)
cdef bint _may_ron(State state, int seat) except -1
@cython.locals(others=int, kind=cython.uchar)
cdef bint _chi_leaves_a_discard(bytes kinds, int called, int lowest) except -1
@cython.locals(hand=bytes, called=int, five=int, needed=int)
cdef tuple _calls(State state, int seat, call, int lowest)
@cython.locals(state=State)
cdef _settle(Step step, list strongest)
@cython.locals(state=State)
cdef _call(Step step, answered)
@cython.locals(state=State)
cdef _play_on(Step step)
cdef _accept_riichi(Step step)
