cimport cython

from paipu.games.duel.rules.state cimport Minion, Side, State, has_place, with_place

cdef object Conjured, Damaged, Died, Healed, ShieldBroke
cdef int FULL_HEALTH, HERO

@cython.locals(side=Side, minion=Minion)
cpdef damage(State state, int seat, int place, int amount)
@cython.locals(side=Side, minion=Minion, health=int, full=int)
cpdef heal(State state, int seat, int place, int amount)
cpdef conjure(State state, int seat, card)
@cython.locals(dying0=int, dying1=int)
cpdef tuple with_deaths(State state, list events)
@cython.locals(gone=int, place=int, minion=Minion)
cdef _add_deaths(list events, int seat, Side side, int dying)
