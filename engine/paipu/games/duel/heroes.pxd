from paipu.games.duel.effects cimport conjure, damage, heal
