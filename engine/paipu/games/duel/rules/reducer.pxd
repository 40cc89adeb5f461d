cimport cython

from paipu._ext.duel.tuples cimport inserted, without
from paipu.games.duel.rules.abilities.heroes cimport set_hero
from paipu.games.duel.rules.abilities.keywords cimport Keyword
from paipu.games.duel.rules.state cimport Minion, Side, State, new_minion

cdef object Attacked, Began, Conjured, Damaged, Died, Discarded, Drew, Fatigued, Frozen, Healed
cdef object PowerUsed, ShieldBroke, Shuffled, Summoned, TurnBegan, TurnEnded
cdef dict KEYWORDS
cdef int HERO, NOBODY, POWER_COST

cpdef State apply(State state, event)
@cython.locals(seat=int, side=Side, place=int, cards=tuple)
cpdef State apply_in_place(State state, event)
cdef _set_health(State state, int seat, Side side, int place, int health)
@cython.locals(minion=Minion, keyword=Keyword)
cdef _arrive(Side side, int place, card, int rests_until)
cdef int _next_turn_of(State state, int seat) except -1
