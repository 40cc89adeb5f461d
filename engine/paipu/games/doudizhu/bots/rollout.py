"""Plays a guessed deal to its end in microseconds, by rank alone and with no events."""

from typing import Any

from paipu._ext.doudizhu.plays import Catalogue, classify, is_allowed, is_bomb, kind_of, top_of
from paipu.games.doudizhu.bots.hand_cost import hand_cost
from paipu.games.doudizhu.bots.ranks import QUEEN

MOST_DOUBLINGS = 2  # of the stake, that count in an outcome
_PLAYS = Catalogue(int)
_EVEN_RANKS = 0x0F0F0F0F0F0F0F0F
_OUT, _SURE = -2000, -1000
_SOLO, _PAIR = 0, 1  # places in `KINDS`


class Rollout:
    """Hands are counts, and a play of 0 is a pass."""

    def __init__(self, landlord: int, variant: int, leader: int, to_beat: int, turn: int) -> None:
        if not (0 <= landlord < 3 and 0 <= leader < 3 and 0 <= turn < 3):
            raise ValueError("a seat is from 0 to 2")
        self.landlord, self.variant = landlord, variant
        self.first_leader, self.first_to_beat, self.first_turn = leader, to_beat, turn
        self.hands = [0] * 3
        self.sizes = [0] * 3
        self.most_doublings = MOST_DOUBLINGS

    def outcome(self, hands: tuple[int, int, int], play: int) -> int:
        """For the seat in turn, if it makes this play: above 0 for a win, and more with bombs."""
        self._begin(hands)
        return self._play_out(play)

    def unaided(self, hands: tuple[int, int, int]) -> int:
        """The outcome if the seat in turn plays as all the others do."""
        self._begin(hands)
        return self._play_out(self._choice())

    def moves(self, hands: tuple[int, int, int]) -> list[tuple[int, int]]:
        """Each seat and play of the game that `unaided` scores, for a test to put to the rules."""
        self._begin(hands)
        moves = [(self.turn, self._choice())]
        while not self._take(moves[-1][1]):
            moves.append((self.turn, self._choice()))
        return moves

    def cost(self, hands: tuple[int, int, int], play: int) -> int:
        """What the seat in turn thinks of a play at a glance: the lower the better."""
        self._begin(hands)
        return self._cost(play)

    def _play_out(self, play: int) -> int:
        while not self._take(play):
            play = self._choice()
        stake = 8 + min(self.doublings, self.most_doublings)
        return stake if self._allied(self.turn, self.first_turn) else -stake

    def _plays(self, seat: int, over: int) -> tuple[Any, ...]:
        return _PLAYS.plays(self.hands[seat], over, self.variant, None)

    def _reading(self, seat: int, play: int) -> int:
        return classify(play)

    def _choice(self) -> int:
        plays = self._plays(self.turn, self.to_beat)
        if not plays:
            return 0
        best, least = 0, self._cost(0) if self.to_beat else 10000
        for play in plays:
            cost = self._cost(play)
            if cost < least:
                best, least = play, cost
        return best

    def _begin(self, hands: tuple[int, int, int]) -> None:
        for seat in range(3):
            self.hands[seat] = hands[seat]
            self.sizes[seat] = _size(self.hands[seat])
        self.leader, self.to_beat = self.first_leader, self.first_to_beat
        self.turn, self.doublings = self.first_turn, 0

    def _take(self, play: int) -> bool:
        """Whether the play ends the game."""
        seat = self.turn
        if play:
            self.hands[seat] -= play
            self.sizes[seat] -= _size(play)
            self.leader, self.to_beat = seat, self._reading(seat, play)
            self.doublings += is_bomb(self.to_beat)
            if not self.hands[seat]:
                return True
        self.turn = (seat + 1) % 3
        if self.turn == self.leader:
            self.to_beat = 0
        return False

    def _allied(self, seat: int, other: int) -> bool:
        return (seat == self.landlord) == (other == self.landlord)

    def _shortest_rival(self) -> int:
        if self.turn != self.landlord:
            return self.sizes[self.landlord]
        return min(self.sizes[(self.turn + 1) % 3], self.sizes[(self.turn + 2) % 3])

    def _cost(self, play: int) -> int:
        seat, shortest = self.turn, self._shortest_rival()
        rest, following = self.hands[seat] - play, (seat + 1) % 3
        if not rest:
            return _OUT
        cost = hand_cost(rest)
        partner_leads = self.to_beat != 0 and self._allied(seat, self.leader)
        if not play:
            if partner_leads:
                return cost
            return cost + (60 if shortest <= 2 else 22 if shortest <= 6 else 10)
        reading = self._reading(seat, play)
        kind, top = kind_of(reading), top_of(reading)
        if cost < 18 and is_allowed(classify(rest), self.variant) and self._stands(reading):
            return _SURE
        lets_out = kind <= _PAIR and shortest == kind + 1
        partner_next = self._allied(seat, following)
        if not self.to_beat:
            if partner_next and kind == _SOLO and self.sizes[following] == 1:
                return cost - 60 + 4 * top
            return cost + 60 - 4 * top if lets_out else cost
        if lets_out and not partner_next:
            return cost - 5 * top
        return cost + 100 if partner_leads and (top > QUEEN or is_bomb(reading)) else cost

    def _stands(self, reading: int) -> bool:
        """Whether no rival can beat this play."""
        for step in range(1, 3):
            other = (self.turn + step) % 3
            rival = not self._allied(self.turn, other)
            if rival and self._plays(other, reading):
                return False
        return True


def _size(counts: int) -> int:
    return (counts + (counts >> 4) & _EVEN_RANKS) % 255
