"""The `rule` bot: sheds its weakest plays first, spares its partner, and blocks a short hand."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.plays import classify, is_allowed, is_bomb, top_of
from paipu.games.doudizhu.bots.hand_cost import hand_cost
from paipu.games.doudizhu.rules.actions import CATALOGUE, PASS, Bid, Pass, Play
from paipu.games.doudizhu.rules.options import VARIANTS
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import DECK, RANKS

_BIDS_BY_COST = ((3, 18), (2, 28), (1, 38))  # each bid, and the highest hand cost that makes it
_QUEEN = RANKS.index("Q")
_SURE_WIN = -1000


class RuleBot:
    def __init__(self, seed: int = 0) -> None:
        """It leaves nothing to chance."""

    def choose(self, view: View, legal: Sequence[Any]) -> Any:
        if not legal or view.seat is None:
            raise PaipuError("a bot needs the view and the legal actions of the seat to act")
        hand = counts_of(mask_of(view.hand))
        if view.phase == "bidding":
            worth = next((bid for bid, most in _BIDS_BY_COST if hand_cost(hand) <= most), 0)
            return Bid(worth) if Bid(worth) in legal else PASS
        position = _Position(view, hand)
        return min(legal, key=position.cost_of_following if view.to_beat else position.cost_of_lead)


class _Position:
    def __init__(self, view: View, hand: int) -> None:
        assert view.seat is not None
        self.view, self.hand = view, hand
        side = [seat == view.landlord for seat in range(3)]
        self.rivals = [seat for seat in range(3) if side[seat] != side[view.seat]]
        self.shortest = min(view.hand_sizes[seat] for seat in self.rivals)
        self.next_seat = (view.seat + 1) % 3
        gone = sum(counts_of(mask_of(cards)) for cards in view.played)
        self.unseen = counts_of(mask_of(DECK)) - gone - hand

    def cost_of_lead(self, play: Play) -> int:
        if play.counts == self.hand or self._wins_next_turn(play):
            return _SURE_WIN - (play.counts == self.hand)
        cost, top = hand_cost(self.hand - play.counts), _top(play)
        if self._lets_a_rival_out(play):
            return cost + 60 - 4 * top
        partner_next = self.next_seat not in self.rivals
        if partner_next and self.view.hand_sizes[self.next_seat] == 1 and play.kind == "solo":
            return cost - 60 + 4 * top
        return cost

    def cost_of_following(self, action: Pass | Play) -> int:
        partner_leads = self.view.leader not in self.rivals
        if isinstance(action, Pass):
            return hand_cost(self.hand) + (0 if partner_leads else self._urgency())
        if action.counts == self.hand or self._wins_next_turn(action):
            return _SURE_WIN - (action.counts == self.hand)
        cost = hand_cost(self.hand - action.counts)
        if self.next_seat in self.rivals and self._lets_a_rival_out(action):
            return cost - 5 * _top(action)
        if partner_leads and (_top(action) > _QUEEN or _is_bomb(action)):
            return cost + 100
        return cost

    def _urgency(self) -> int:
        """How much worse a hand this seat will accept in order to stop a rival."""
        return 60 if self.shortest <= 2 else 22 if self.shortest <= 6 else 10

    def _lets_a_rival_out(self, play: Play) -> bool:
        return (play.kind, self.shortest) in (("solo", 1), ("pair", 2))

    def _wins_next_turn(self, play: Play) -> bool:
        """Nothing unseen but a bomb beats this play, and what it leaves is one play more."""
        variant = VARIANTS[self.view.rules.variant]
        if not is_allowed(classify(self.hand - play.counts), variant):
            return False
        higher = CATALOGUE.plays(self.unseen, classify(play.counts), variant, None)
        return all(map(_is_bomb, higher))


def _top(play: Play) -> int:
    return top_of(classify(play.counts))


def _is_bomb(play: Play) -> bool:
    return is_bomb(classify(play.counts))
