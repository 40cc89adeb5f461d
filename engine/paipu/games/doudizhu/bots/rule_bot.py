"""The `rule` bot: bids by how easy its hand is to shed, and makes the play that costs least."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu.games.doudizhu.bots.hand_cost import hand_cost
from paipu.games.doudizhu.bots.house import wagers
from paipu.games.doudizhu.bots.house.wild_position import WildPosition
from paipu.games.doudizhu.bots.position import Position
from paipu.games.doudizhu.rules.actions import PASS, Bid
from paipu.games.doudizhu.rules.house.actions import SHOW
from paipu.games.doudizhu.rules.view import View

_BIDS_BY_COST = ((3, 18), (2, 28), (1, 38))  # each bid, and the highest hand cost that makes it


class RuleBot:
    def __init__(self, seed: int = 0) -> None:
        """It leaves nothing to chance."""

    def choose(self, view: View, legal: Sequence[Any]) -> Any:
        if not legal or view.seat is None:
            raise PaipuError("a bot needs the view and the legal actions of the seat to act")
        hand = counts_of(mask_of(view.hand))
        if wagers.is_offered(legal):
            wager = wagers.by_cost(view, legal, hand)
            if wager is not PASS or legal[-1] != SHOW:
                return wager
            legal = legal[:-1]
        if view.phase == "bidding":
            worth = next((bid for bid, most in _BIDS_BY_COST if hand_cost(hand) <= most), 0)
            return Bid(worth) if Bid(worth) in legal else PASS
        position = Position(view, hand) if view.wild is None else WildPosition(view, hand)
        return position.best(legal)
