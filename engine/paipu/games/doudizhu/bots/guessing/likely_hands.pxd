cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu.games.doudizhu.bots.guessing.clues cimport Clue


@cython.final
cdef class LikelyHands:
    cdef list clues
    cdef BotRandom rng
    cdef uint64_t[4] piles
    cdef int[4] surprises
    cdef uint64_t[54] cards
    cdef int[54] places
    cdef int hidden

    @cython.locals(card=uint64_t, _=uint64_t)
    cdef _hide(self, int place, uint64_t counts)
    @cython.locals(one=int, other=int, _=int)
    cdef _swap(self, int times)
    @cython.locals(
        here=int, there=int, pile_here=uint64_t, pile_there=uint64_t,
        surprise_here=int, surprise_there=int, added=int, _=int,
    )
    cdef _try(self, int one, int other)
    @cython.locals(surprise=int, clue=Clue)
    cdef int _surprise(self, int place, uint64_t held) except? -9999
