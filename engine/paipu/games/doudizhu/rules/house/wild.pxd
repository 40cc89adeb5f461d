cimport cython
from libc.stdint cimport uint32_t, uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.core.chance cimport Chance
from paipu._ext.doudizhu.hands cimport counts_of, mask_of, select, sorted_cards
from paipu._ext.doudizhu.plays cimport beats, is_allowed
from paipu._ext.doudizhu.wild cimport (
    WildCatalogue, cards_of, classify_wild, is_soft_bomb, lacking,
)
from paipu.games.doudizhu.counts cimport counts_in, is_counts, ranks_text, without_rank
from paipu.games.doudizhu.event_cache cimport played
from paipu.games.doudizhu.rules.reducer cimport apply_play
from paipu.games.doudizhu.rules.state cimport State

cdef WildCatalogue WILD_CATALOGUE
cdef object PASS, PlayedWild
cdef tuple _RANK_OF
cdef int NO_RANK

cpdef chosen(int stacked, Chance chance)
@cython.locals(hand=uint64_t)
cpdef tuple legal(State state, int seat)
@cython.locals(hand=uint64_t)
cpdef random_action(State state, int seat, last, BotRandom rng)
@cython.locals(filled=uint64_t, reading=uint32_t, wanted=uint64_t, cards=uint64_t)
cpdef tuple decide(State state, int seat, play)
@cython.locals(cards=uint64_t, counts=uint64_t, reading=uint32_t)
cpdef apply(State state, event)
@cython.locals(soft=object, others=object)
cpdef tuple bomb_factors(State state)
@cython.locals(unknown=uint64_t)
cdef uint64_t _natural_first(State state, int seat, uint64_t counts) except? 5
@cython.locals(to_fill=list, card=int)
cdef _played_wild(int seat, uint64_t mask, uint64_t filled, int rank)
