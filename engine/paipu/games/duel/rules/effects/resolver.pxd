cimport cython

from paipu.games.duel.rules.effects.keywords cimport Keyword
from paipu.games.duel.rules.effects.resolution cimport Resolution
from paipu.games.duel.rules.effects.verbs cimport damage
from paipu.games.duel.rules.state cimport Character, Minion, Side, State

cdef object Died
cdef dict KEYWORDS
cdef int ADJACENT, CHOSEN, ENEMY_HERO, ENEMY_MINIONS, MY_HERO, MY_MINIONS, RANDOM, SELF
cdef int MOST_EVENTS, MOST_ROUNDS, NOBODY

@cython.locals(who=Character)
cpdef run(Resolution resolution, effect, Character source, Character aim)
cpdef strike(Resolution resolution, Minion striker, Character victim)
@cython.locals(state=State, rounds=int, firing=list)
cpdef settle(Resolution resolution, Character aim)
cdef list _due(Resolution resolution)
cdef list _effects_on(Minion minion, trigger)
@cython.locals(effects=list)
cdef _fire(Resolution resolution, Minion minion, trigger, Character aim)
@cython.locals(keyword=Keyword, who=Character)
cdef _follow_hits(Resolution resolution, Character source)
@cython.locals(found=list, living=list, picked=Character)
cdef list _targets(Resolution resolution, effect, Character source, Character aim)
@cython.locals(mine=Side, theirs=Side, found=list)
cdef list _among(Resolution resolution, int groups, Character source)
@cython.locals(state=State, queued=int)
cdef _remove_dead(Resolution resolution)
@cython.locals(board=tuple, minion=Minion)
cdef _clear(Resolution resolution, Side side)
