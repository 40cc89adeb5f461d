cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.tiles.counts cimport lowest_bit
from paipu.games.mahjong.bots.nearest_wins cimport Goal

cdef int _NEVER
cdef uint64_t _ONE


@cython.final
cdef class Futures:
    cdef bytearray pool
    cdef int turns, seats, wait
    cdef int[62] lasting
    cdef int[14] arrives
    cdef int[34] draw_odds, let_go_odds
    cdef uint64_t[34] drawn, let_go
    cdef uint64_t[3] reaches
    cdef uint64_t coming

    @cython.locals(
        totals=cython.longlong[35], best=cython.int[35], goal=Goal, gain=int, spare=uint64_t,
        tile=int, _=int,
    )
    cpdef list gains(self, list goals, int guesses, BotRandom rng)
    @cython.locals(
        pool=bytearray, own=BotRandom, others=BotRandom, left=int, tile=int, luck=int, moment=int
    )
    cdef _guess(self, BotRandom rng)
    @cython.locals(
        at=int, _=int, moments=uint64_t, slowest=int, latest=int, runner_up=int, start=int,
        end=int, done=int, gain=int, soonest=int, last=int, ready=int, won=int,
        undrawn=int, unclaimable=int,
    )
    cdef int _gain(self, Goal goal) noexcept
    @cython.locals(end=int)
    cdef int _end_of_part(self, Goal goal, int start) noexcept
    @cython.locals(done=int, last=int, ready=int, offered=uint64_t)
    cdef int _part_done(self, Goal goal, int start, int end) noexcept
    @cython.locals(ready=int, at=int)
    cdef int _rest(self, int start, int end, int but) noexcept


cdef int _after_first(uint64_t moments) noexcept
