cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu.games.duel.bots.material cimport body_worth, ready_attack, taunting_health
from paipu.games.duel.rules.state cimport Minion, Side, State
from paipu.games.duel.rules.turns cimport act_in_place

cdef int BOTH, NOBODY, _CARD, _LETHAL_BOARD, _UNTRIED, _WIN


@cython.final
cdef class Style:
    cdef readonly int my_health, their_health, my_board, their_board, hands
    cdef readonly bint always_attacks


@cython.final
cdef class Judge:
    cdef readonly BotRandom rng
    cdef readonly Chance chance
    cdef readonly State tried
    cdef public int samples, noise
    cdef readonly long long events_left
    cdef dict _triggers

    cpdef allow(self, long long events)
    @cython.locals(events=tuple)
    cpdef tuple act(self, State state, action)
    cpdef State after(self, State state, action)
    @cython.locals(total=int, count=int, tried=State, events=tuple)
    cpdef int gain(self, State state, action, Style style, int now) except? -1
    cpdef int jitter(self) except? -1
    @cython.locals(mine=Side, theirs=Side, value=int, ready=int, threat=int)
    cpdef int value(self, State state, int seat, Style style) except? -1
    @cython.locals(total=int, minion=Minion)
    cpdef int board_worth(self, State state, Side side) except? -1
    @cython.locals(total=int, minion=Minion)
    cpdef int triggers_worth(self, State state, Side side) except? -1


cpdef int final_value(State state, int seat) except? -1
cpdef bint is_win(int gain) except -1
cpdef bint risks_the_game(int gain) except -1
cpdef bint is_random(tuple events) except -1
