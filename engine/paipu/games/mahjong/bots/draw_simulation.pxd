cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.core.bot_random cimport BotRandom
from paipu._ext.tiles.counts cimport lowest_bit
from paipu.games.mahjong.bots.nearest_wins cimport Target

cdef int _NEVER
cdef uint64_t _ONE


@cython.final
cdef class DrawSimulation:
    cdef bytearray pool
    cdef int turns, seats, wait
    cdef int[62] discounts
    cdef int[14] arrives
    cdef int[34] draw_odds, discard_odds
    cdef uint64_t[34] drawn_at, discarded_at
    cdef uint64_t[3] claimable
    cdef uint64_t coming

    @cython.locals(
        totals=cython.longlong[35], best=cython.int[35], target=Target, gain=int, spare=uint64_t,
        tile=int, _=int,
    )
    cpdef list gains(self, list targets, int guesses, BotRandom rng)
    @cython.locals(
        pool=bytearray, own=BotRandom, others=BotRandom, left=int, tile=int, roll=int, moment=int
    )
    cdef _guess(self, BotRandom rng)
    @cython.locals(
        at=int, _=int, moments=uint64_t, slowest=int, latest=int, runner_up=int, start=int,
        end=int, done=int, gain=int, soonest=int, last=int, ready=int, won=int,
        undrawn=int, unclaimable=int,
    )
    cdef int _gain(self, Target target) noexcept
    @cython.locals(end=int)
    cdef int _end_of_part(self, Target target, int start) noexcept
    @cython.locals(done=int, last=int, ready=int, offered=uint64_t)
    cdef int _part_done(self, Target target, int start, int end) noexcept
    @cython.locals(ready=int, at=int)
    cdef int _rest(self, int start, int end, int except_at) noexcept


cdef int _after_first(uint64_t moments) noexcept
