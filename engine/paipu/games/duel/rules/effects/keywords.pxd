from paipu.games.duel.rules.state cimport Minion


cdef class Keyword:
    cdef readonly object name, zh, meaning, meaning_zh, aliases, on_gain, on_damage


cpdef _taunt(Minion minion)
cpdef _charge(Minion minion)
cpdef _shield(Minion minion)
