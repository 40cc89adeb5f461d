# cython: cdivision=True
"""Guesses the draws and discards to come, and finds how soon each target hand would be won.

A *moment* is one seat's turn, counted from the next. A set of moments is a word of bits.
"""

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.tiles.counts import lowest_bit
from paipu.games.mahjong.bots.nearest_wins import Target

_NEVER = 62  # later than any moment that is guessed
_ONE = 1  # a 64-bit word when compiled, so that it can be shifted far
# Others keep middle tiles, so an unseen one is less likely to come. These are the odds, out of 32,
# that it is drawn and that it is discarded: before any has been discarded, and after. They were
# counted in hands between `rule` bots.
_BY_RANK = (
    ((22, 22), (27, 30)),
    ((21, 20), (21, 25)),
    ((20, 15), (20, 18)),
    ((20, 12), (20, 18)),
    ((20, 11), (20, 15)),
)
_ODDS = (*_BY_RANK, *_BY_RANK[3::-1]) * 3 + (((24, 30), (32, 32)),) * 7


class DrawSimulation:
    def __init__(
        self,
        unseen: bytes,
        discarded: bytes,
        seats: int,
        wait: int,
        turns: int,
        discounts: list[int],
    ) -> None:
        """`wait` turns pass before the seat's own. `discounts` weighs a win at each moment."""
        self.pool = bytearray([tile for tile in range(34) for _ in range(unseen[tile])])
        self.draw_odds = [_ODDS[tile][discarded[tile] > 0][0] for tile in range(34)]
        self.discard_odds = [_ODDS[tile][discarded[tile] > 0][1] for tile in range(34)]
        self.turns = min(turns, len(self.pool) - 16, _NEVER - 1)
        self.seats, self.wait = seats, wait
        self.discounts = discounts[:_NEVER]
        self.drawn_at = [0] * 34  # by tile, the moments at which the seat draws it
        self.discarded_at = [0] * 34  # and at which another discards it
        self.coming = 0  # a bit for each tile in either
        self.arrives = [0] * 14
        self.claimable = [0, 0, 0]  # by `source`, the moments at which a discard can be claimed
        for moment in range(_NEVER):
            if (moment + 1) % seats == wait:
                self.claimable[1] |= _ONE << moment
            self.claimable[2] |= _ONE << moment

    def gains(self, targets: list[Target], guesses: int, rng: BotRandom) -> list[int]:
        """The total gain over all guesses if each tile is discarded now; and last, if none is."""
        totals = [0] * 35
        for _ in range(guesses):
            self._guess(rng)
            best = [0] * 35
            for target in targets:
                gain = 0 if target.wanted & ~self.coming else self._gain(target)
                spare = target.spare | _ONE << 34 if gain else 0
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
            self.drawn_at[tile] = self.discarded_at[tile] = 0
        self.coming = 0
        # The seat's own draws have a generator apart, so that moves are compared on the same ones.
        own, others = BotRandom(rng.below(1 << 30)), BotRandom(rng.below(1 << 30))
        moment = self.wait
        while moment < self.turns:
            roll = own.below(32 * left)
            tile = pool[roll >> 5]
            if roll & 31 < self.draw_odds[tile]:
                left -= 1
                pool[roll >> 5] = pool[left]
                self.drawn_at[tile] |= _ONE << moment
                self.coming |= _ONE << tile
                moment += self.seats
        for moment in range(self.turns):
            if moment % self.seats != self.wait:
                roll = others.below(32 * left)
                while roll & 31 >= self.discard_odds[pool[roll >> 5]]:
                    roll = others.below(32 * left)
                tile, left = pool[roll >> 5], left - 1
                pool[roll >> 5] = pool[left]
                self.discarded_at[tile] |= _ONE << moment
                self.coming |= _ONE << tile

    def _gain(self, target: Target) -> int:
        """The gain from the target's earliest win. Each time is the moment after a tile comes."""
        undrawn, unclaimable = -1, 0
        for at in range(target.size):
            moments = self.drawn_at[target.tile[at]]
            for _ in range(target.copy[at]):
                moments &= moments - 1
            self.arrives[at] = _after_first(moments)
            if not moments:
                # A discard can give a set its last tile, and the hand its last, but no more.
                unclaimable += not target.source[at]
                if target.part[at] == undrawn or unclaimable > 1:
                    return 0
                undrawn = target.part[at]
        slowest, latest, runner_up, start = -1, 0, 0, 0
        while start < target.size:
            end = self._end_of_part(target, start)
            done = self._part_done(target, start, end)
            if done > latest:
                slowest, latest, runner_up = start, done, latest
            else:
                runner_up = max(runner_up, done)
            start = end
        if runner_up == _NEVER:
            return 0
        gain, soonest, start = 0, _NEVER, 0
        while start < target.size:
            end = self._end_of_part(target, start)
            for last in range(start, end):
                ready = max(runner_up if start == slowest else latest, self._rest(start, end, last))
                won = _after_first(self.discarded_at[target.tile[last]] >> ready << ready)
                if won < soonest and target.on_discard[last]:
                    soonest, gain = won, target.on_discard[last]
                won = _after_first(self.drawn_at[target.tile[last]] >> ready << ready)
                if won < soonest and target.self_drawn[last]:
                    soonest, gain = won, target.self_drawn[last]
            start = end
        return gain * self.discounts[soonest] if gain else 0

    def _end_of_part(self, target: Target, start: int) -> int:
        end = start + 1
        while end < target.size and target.part[end] == target.part[start]:
            end += 1
        return end

    def _part_done(self, target: Target, start: int, end: int) -> int:
        done = self._rest(start, end, -1)
        for last in range(start, end):
            ready = self._rest(start, end, last)
            offered = self.discarded_at[target.tile[last]] & self.claimable[target.source[last]]
            done = min(done, _after_first(offered >> ready << ready))
        return done

    def _rest(self, start: int, end: int, except_at: int) -> int:
        """When the seat has drawn all of a part's tiles but one."""
        ready = 0
        for at in range(start, end):
            if at != except_at:
                ready = max(ready, self.arrives[at])
        return ready


def _after_first(moments: int) -> int:
    return lowest_bit(moments) + 1 if moments else _NEVER
