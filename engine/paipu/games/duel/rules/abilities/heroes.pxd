from paipu.games.duel.rules.abilities.effects cimport conjure, damage, heal
from paipu.games.duel.rules.state cimport Side

cpdef set_hero(Side side, str name)
