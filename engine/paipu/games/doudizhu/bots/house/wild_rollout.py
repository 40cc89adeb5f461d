"""Plays out a guessed deal with wild cards, each fixed at its best rank when the rollout begins."""

from typing import Any

from paipu._ext.doudizhu.kinds import BOMB, NATURAL_BOMB, WILD_BOMB
from paipu._ext.doudizhu.plays import beats, classify, is_bomb, kind_of, top_of
from paipu._ext.doudizhu.wild import cards_of, classify_wild, is_soft_bomb, lacking
from paipu.games.doudizhu.bots.house.wild_hand import at_best_ranks
from paipu.games.doudizhu.bots.rollout import Rollout

_BOMB, _NATURAL_BOMB, _WILD_BOMB = BOMB, NATURAL_BOMB, WILD_BOMB
_BIG_JOKER = classify(1 << 56)  # which only bombs and the rocket beat


class WildRollout(Rollout):
    """Hands are the counts of the cards held. A first play is `counts` with its `filled` ranks."""

    def __init__(
        self, landlord: int, variant: int, leader: int, to_beat: int, turn: int, rank: int
    ) -> None:
        Rollout.__init__(self, landlord, variant, leader, to_beat, turn)
        self.rank = rank
        self.filled = [0] * 3

    def outcome_of(self, hands: tuple[int, int, int], play: tuple[int, int]) -> int:
        self._begin_with(hands, play[0], play[1])
        return self._play_out(play[0])

    def cost_of(self, hands: tuple[int, int, int], play: tuple[int, int]) -> int:
        self._begin_with(hands, play[0], play[1])
        return self._cost(play[0])

    def _begin(self, hands: tuple[int, int, int]) -> None:
        Rollout._begin(self, hands)
        for seat in range(3):
            self._fix(seat, self.hands[seat])
        self.first_reading = 0

    def _begin_with(self, hands: tuple[int, int, int], counts: int, filled: int) -> None:
        """The seat in turn holds this play, and fixes only the wild cards that it leaves."""
        self._begin(hands)
        held = hands[self.turn]
        self._fix(self.turn, held - cards_of(counts, filled, self.rank))
        self.hands[self.turn] += counts
        self.first_reading = classify_wild(counts, filled, self.rank)

    def _fix(self, seat: int, held: int) -> None:
        self.hands[seat] = at_best_ranks(held, self.rank)
        self.filled[seat] = lacking(self.hands[seat], held)

    def _take(self, play: int) -> bool:
        seat = self.turn
        is_over = Rollout._take(self, play)
        if play and is_bomb(self.to_beat) and not is_soft_bomb(self.to_beat):
            self.doublings += 1
        # Natural cards go first.
        self.filled[seat] -= lacking(self.filled[seat], self.hands[seat])
        self.first_reading = 0
        return is_over

    def _reading(self, seat: int, play: int) -> int:
        if self.first_reading and seat == self.turn:
            return self.first_reading
        reading = classify(play)
        if kind_of(reading) != _BOMB or self.filled[seat] >> 4 * top_of(reading) & 15:
            return reading
        return reading + (_WILD_BOMB if top_of(reading) == self.rank else _NATURAL_BOMB)

    def _plays(self, seat: int, over: int) -> tuple[Any, ...]:
        if not is_bomb(over):
            return Rollout._plays(self, seat, over)
        bombs = Rollout._plays(self, seat, _BIG_JOKER)
        return tuple([bomb for bomb in bombs if beats(self._reading(seat, bomb), over)])
