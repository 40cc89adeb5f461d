cimport cython

from paipu.games.duel.event_cache cimport damaged
from paipu.games.duel.rules.effects.resolution cimport Resolution
from paipu.games.duel.rules.state cimport Character, Minion, Side

cdef object Conjured, Drew, Healed
cdef int FULL_BOARD

@cython.locals(place=int)
cpdef damage(Resolution resolution, Character who, int amount)
@cython.locals(amount=int)
cpdef heal(Resolution resolution, Character who, int most)
cpdef freeze(Resolution resolution, Minion minion, nothing)
cpdef draw(Resolution resolution, Side side, int count)
cpdef next_draw(Side side)
cpdef summon(Resolution resolution, Side side, named)
