from paipu.games.duel.rules.abilities.effects cimport conjure, damage, heal
