cimport cython

from paipu.games.duel.rules.effects.effect cimport Effect
from paipu.games.duel.rules.effects.keywords cimport Keyword
from paipu.games.duel.rules.effects.resolution cimport Resolution
from paipu.games.duel.rules.effects.verbs cimport damage
from paipu.games.duel.rules.state cimport Character, Minion, Side, State

cdef object Died
cdef dict KEYWORDS
cdef int ADJACENT, ENEMY_HERO, ENEMY_MINIONS, MY_HERO, MY_MINIONS, RANDOM, SELF
cdef int MOST_EVENTS, MOST_ROUNDS, NOBODY

cpdef run(Resolution resolution, Effect effect, Character source, Character aim)
cpdef strike(Resolution resolution, Minion striker, Character victim)
@cython.locals(state=State, rounds=int, firing=list)
cpdef settle(Resolution resolution, Character aim)
@cython.locals(effects=list, effect=Effect)
cdef _fire(Resolution resolution, Minion minion, trigger, Character aim)
@cython.locals(who=Character)
cdef _run(Resolution resolution, Effect effect, Character source, aim, tuple keywords)
@cython.locals(keyword=Keyword)
cdef _follow_damage(Resolution resolution, Character source, tuple keywords)
@cython.locals(found=tuple, living=list, who=Character, picked=Character)
cdef tuple _targets(Resolution resolution, Effect effect, Character source)
@cython.locals(mine=Side, theirs=Side, found=tuple)
cdef tuple _among(Resolution resolution, int groups, Character source)
@cython.locals(state=State, queued=int)
cdef _remove_dead(Resolution resolution)
@cython.locals(board=tuple, minion=Minion)
cdef _clear(Resolution resolution, Side side)
