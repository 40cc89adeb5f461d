"""What the `rule` bot thinks of each play: the lower its cost, the better."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.plays import classify, is_allowed, is_bomb, kind_of, top_of
from paipu.games.doudizhu.bots.hand_cost import hand_cost
from paipu.games.doudizhu.bots.ranks import QUEEN
from paipu.games.doudizhu.rules.actions import CATALOGUE, WHOLE_DECK, Pass, Play
from paipu.games.doudizhu.rules.options import VARIANTS
from paipu.games.doudizhu.rules.view import View

SOLO, PAIR = 0, 1  # places in `KINDS`
_SURE_WIN = -1000


class Position:
    """Sheds the weakest plays first, spares a partner, and blocks a short hand."""

    def __init__(self, view: View, hand: int) -> None:
        assert view.seat is not None
        self.view, self.hand, self.variant = view, hand, VARIANTS[view.rules.variant]
        side = [seat == view.landlord for seat in range(3)]
        self.rivals = [seat for seat in range(3) if side[seat] != side[view.seat]]
        self.shortest = min(view.hand_sizes[seat] for seat in self.rivals)
        self.next_seat = (view.seat + 1) % 3

    def best(self, legal: Sequence[Any]) -> Any:
        return min(legal, key=self.cost_of_following if self.view.to_beat else self.cost_of_lead)

    def cost_of_lead(self, play: Play) -> int:
        rest, reading = self._rest(play), classify(play.counts)
        if not rest or self._wins_next_turn(reading, rest):
            return _SURE_WIN - (not rest)
        cost = hand_cost(rest)
        if self._lets_a_rival_out(reading):
            return cost + 60 - 4 * top_of(reading)
        partner_next = self.next_seat not in self.rivals
        if partner_next and self.view.hand_sizes[self.next_seat] == 1 and kind_of(reading) == SOLO:
            return cost - 60 + 4 * top_of(reading)
        return cost

    def cost_of_following(self, action: Pass | Play) -> int:
        partner_leads = self.view.leader not in self.rivals
        if isinstance(action, Pass):
            return hand_cost(self._rest(None)) + (0 if partner_leads else self._urgency())
        rest, reading = self._rest(action), classify(action.counts)
        if not rest or self._wins_next_turn(reading, rest):
            return _SURE_WIN - (not rest)
        cost = hand_cost(rest)
        if self.next_seat in self.rivals and self._lets_a_rival_out(reading):
            return cost - 5 * top_of(reading)
        if partner_leads and (top_of(reading) > QUEEN or is_bomb(reading)):
            return cost + 100
        return cost

    def _rest(self, play: Play | None) -> int:
        return self.hand if play is None else self.hand - play.counts

    def _urgency(self) -> int:
        """How much worse a hand this seat will accept in order to stop a rival."""
        return 60 if self.shortest <= 2 else 22 if self.shortest <= 6 else 10

    def _lets_a_rival_out(self, reading: int) -> bool:
        return self.shortest <= 2 and kind_of(reading) == (SOLO if self.shortest == 1 else PAIR)

    def _wins_next_turn(self, reading: int, rest: int) -> bool:
        """No rival can beat this play but with a bomb, and what it leaves is one play more."""
        if not is_allowed(classify(rest), self.variant):
            return False
        higher = CATALOGUE.plays(self._threats(reading), reading, self.variant, None)
        return all(is_bomb(classify(play.counts)) for play in higher)

    def _threats(self, reading: int) -> int:
        """The cards from which a rival might answer this play."""
        if self.view.shown and self.view.landlord in self.rivals:
            return counts_of(mask_of(self.view.shown))
        return counts_of(WHOLE_DECK - sum(map(mask_of, self.view.played))) - self.hand
