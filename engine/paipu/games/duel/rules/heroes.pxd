from paipu.games.duel.rules.effects cimport conjure, damage, heal
