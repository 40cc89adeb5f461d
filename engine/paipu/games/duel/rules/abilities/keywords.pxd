from paipu.games.duel.rules.state cimport Minion

cpdef _taunt(Minion minion)
cpdef _charge(Minion minion)
cpdef _shield(Minion minion)
