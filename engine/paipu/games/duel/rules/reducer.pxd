cimport cython

from paipu._ext.duel.tuples cimport inserted, without
from paipu.games.duel.rules.state cimport Minion, Side, State, new_minion

cdef object Attacked, Began, Conjured, Damaged, Died, Discarded, Drew, Fatigued, Frozen, Healed
cdef object PowerUsed, ShieldBroke, Shuffled, Summoned, TurnBegan, TurnEnded
cdef dict KEYWORDS
cdef int HERO, NOBODY, POWER_COST

cpdef State apply(State state, event)
@cython.locals(seat=int, side=Side, cards=tuple)
cpdef State apply_in_place(State state, event)
cdef _set_health(State state, int seat, int place, int health)
@cython.locals(minion=Minion, names=tuple)
cdef _arrive(State state, int seat, int place, card)
cdef int _next_turn_of(State state, int seat) except -1
cdef tuple _appended(tuple cards, card)
