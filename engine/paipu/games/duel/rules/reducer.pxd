cimport cython

from paipu._ext.duel.tuples cimport inserted, without
from paipu.games.duel.rules.effects.keywords cimport Keyword
from paipu.games.duel.rules.state cimport Minion, Side, State, new_minion

cdef object Attacked, Began, Conjured, Damaged, Died, Discarded, Drew, Fatigued, Frozen, Healed
cdef object PowerUsed, ShieldBroke, Shuffled, Summoned, TurnBegan, TurnEnded
cdef object Buffed, Burned, CoinGiven, CrystalsGained, Destroyed, KeywordGiven, Silenced, SpellCast
cdef dict KEYWORDS
cdef int BOTH, HERO, NOBODY, POWER_COST

cpdef State apply(State state, event)
cpdef State apply_in_place(State state, event)
@cython.locals(seat=int, place=int, cards=tuple)
cpdef apply_to_side(State state, Side side, event)
cdef _set_health(State state, int seat, Side side, int place, int health)
@cython.locals(minion=Minion)
cdef _apply_optional(State state, Side side, event)
@cython.locals(minion=Minion)
cdef _arrive(State state, Side side, int place, card)
@cython.locals(keyword=Keyword)
cdef _mark(Minion minion, name)
cdef _silence(Minion minion)
cdef int _next_turn_of(State state, int seat) except -1
