# cython: cdivision=True
"""Guesses the draws and discards to come, and finds how soon each goal would be reached.

A *moment* is one seat's turn, counted from the next. A set of moments is a word of bits.
"""

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.tiles.counts import lowest_bit
from paipu.games.mahjong.bots.nearest_wins import Goal

_NEVER = 62  # later than any moment that is guessed
_ONE = 1  # a 64-bit word when compiled, so that it can be shifted far
# Others keep middle tiles, so an unseen one is less likely to come. These are the odds, out of 32,
# that it is drawn and that it is let go: before any has been discarded, and after. They were
# counted in hands between `rule` bots.
_BY_RANK = (
    ((22, 22), (27, 30)),
    ((21, 20), (21, 25)),
    ((20, 15), (20, 18)),
    ((20, 12), (20, 18)),
    ((20, 11), (20, 15)),
)
_ODDS = (*_BY_RANK, *_BY_RANK[3::-1]) * 3 + (((24, 30), (32, 32)),) * 7


class Futures:
    def __init__(
        self, unseen: bytes, discarded: bytes, seats: int, wait: int, turns: int, lasting: list[int]
    ) -> None:
        """`wait` turns pass before the seat's own. `lasting` weighs a win at each moment."""
        self.pool = bytearray([tile for tile in range(34) for _ in range(unseen[tile])])
        self.draw_odds = [_ODDS[tile][discarded[tile] > 0][0] for tile in range(34)]
        self.let_go_odds = [_ODDS[tile][discarded[tile] > 0][1] for tile in range(34)]
        self.turns = min(turns, len(self.pool) - 16, _NEVER - 1)
        self.seats, self.wait = seats, wait
        self.lasting = lasting[:_NEVER]
        self.drawn = [0] * 34  # by tile, the moments at which the seat draws it
        self.let_go = [0] * 34  # and at which another discards it
        self.coming = 0  # a bit for each tile in either
        self.arrives = [0] * 14
        self.reaches = [0, 0, 0]  # by a goal's `reach`, the moments of the seats it can claim from
        for moment in range(_NEVER):
            if (moment + 1) % seats == wait:
                self.reaches[1] |= _ONE << moment
            self.reaches[2] |= _ONE << moment

    def gains(self, goals: list[Goal], guesses: int, rng: BotRandom) -> list[int]:
        """Over all guesses, the gain if each tile is discarded now; and last, if none is."""
        totals = [0] * 35
        for _ in range(guesses):
            self._guess(rng)
            best = [0] * 35
            for goal in goals:
                gain = 0 if goal.wanted & ~self.coming else self._gain(goal)
                spare = goal.spare | _ONE << 34 if gain else 0
                while spare:
                    tile = lowest_bit(spare)
                    spare &= spare - 1
                    best[tile] = max(best[tile], gain)
            for tile in range(35):
                totals[tile] += best[tile]
        return list(totals)

    def _guess(self, rng: BotRandom) -> None:
        pool, left = self.pool[:], len(self.pool)
        for tile in range(34):
            self.drawn[tile] = self.let_go[tile] = 0
        self.coming = 0
        # The seat's own draws have a generator apart, so that moves are compared on the same ones.
        own, others = BotRandom(rng.below(1 << 30)), BotRandom(rng.below(1 << 30))
        moment = self.wait
        while moment < self.turns:
            luck = own.below(32 * left)
            tile = pool[luck >> 5]
            if luck & 31 < self.draw_odds[tile]:
                left -= 1
                pool[luck >> 5] = pool[left]
                self.drawn[tile] |= _ONE << moment
                self.coming |= _ONE << tile
                moment += self.seats
        for moment in range(self.turns):
            if moment % self.seats != self.wait:
                luck = others.below(32 * left)
                while luck & 31 >= self.let_go_odds[pool[luck >> 5]]:
                    luck = others.below(32 * left)
                tile, left = pool[luck >> 5], left - 1
                pool[luck >> 5] = pool[left]
                self.let_go[tile] |= _ONE << moment
                self.coming |= _ONE << tile

    def _gain(self, goal: Goal) -> int:
        """From the first win that the goal allows. Times are the moment after a tile comes."""
        undrawn, unclaimable = -1, 0
        for at in range(goal.size):
            moments = self.drawn[goal.tile[at]]
            for _ in range(goal.copy[at]):
                moments &= moments - 1
            self.arrives[at] = _after_first(moments)
            if not moments:
                # A discard can give a set its last tile, and the hand its last, but no more.
                unclaimable += not goal.reach[at]
                if goal.part[at] == undrawn or unclaimable > 1:
                    return 0
                undrawn = goal.part[at]
        slowest, latest, runner_up, start = -1, 0, 0, 0
        while start < goal.size:
            end = self._end_of_part(goal, start)
            done = self._part_done(goal, start, end)
            if done > latest:
                slowest, latest, runner_up = start, done, latest
            else:
                runner_up = max(runner_up, done)
            start = end
        if runner_up == _NEVER:
            return 0
        gain, soonest, start = 0, _NEVER, 0
        while start < goal.size:
            end = self._end_of_part(goal, start)
            for last in range(start, end):
                ready = max(runner_up if start == slowest else latest, self._rest(start, end, last))
                won = _after_first(self.let_go[goal.tile[last]] >> ready << ready)
                if won < soonest and goal.on_discard[last]:
                    soonest, gain = won, goal.on_discard[last]
                won = _after_first(self.drawn[goal.tile[last]] >> ready << ready)
                if won < soonest and goal.self_drawn[last]:
                    soonest, gain = won, goal.self_drawn[last]
            start = end
        return gain * self.lasting[soonest] if gain else 0

    def _end_of_part(self, goal: Goal, start: int) -> int:
        end = start + 1
        while end < goal.size and goal.part[end] == goal.part[start]:
            end += 1
        return end

    def _part_done(self, goal: Goal, start: int, end: int) -> int:
        done = self._rest(start, end, -1)
        for last in range(start, end):
            ready = self._rest(start, end, last)
            offered = self.let_go[goal.tile[last]] & self.reaches[goal.reach[last]]
            done = min(done, _after_first(offered >> ready << ready))
        return done

    def _rest(self, start: int, end: int, but: int) -> int:
        """When the seat has drawn all of a part's tiles but one."""
        ready = 0
        for at in range(start, end):
            if at != but:
                ready = max(ready, self.arrives[at])
        return ready


def _after_first(moments: int) -> int:
    return lowest_bit(moments) + 1 if moments else _NEVER
