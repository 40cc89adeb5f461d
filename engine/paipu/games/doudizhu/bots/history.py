"""The latest moves as numbers. Models are trained on these, so they may never be reordered."""

from functools import lru_cache
from typing import Any

from paipu.core.model.hooks.encoder import Encoder
from paipu.core.model.hooks.history_encoder import HistoryEncoder
from paipu.games.doudizhu.bots.ranks import by_rank
from paipu.games.doudizhu.rules.events import BidMade, Dealt, DealtTo, Passed, Played
from paipu.games.doudizhu.rules.house.events import Called, HandShown, PlayedWild, Robbed
from paipu.games.doudizhu.rules.house.readings import play_of

# The two higher bids follow the first.
_KINDS: dict[type, int] = {
    Passed: 1,
    Played: 2,
    BidMade: 3,
    Called: 6,
    Robbed: 7,
    HandShown: 8,
    PlayedWild: 9,
}


def with_history(base: Encoder) -> HistoryEncoder:
    moves = dict.fromkeys(_KINDS, _move)
    return HistoryEncoder(base, moves, seats=3, length=32, width=17, deals=(Dealt, DealtTo))


@lru_cache(maxsize=1 << 15)
def _move(event: Any) -> bytes:
    kind = _KINDS[type(event)] + (event.points - 1 if type(event) is BidMade else 0)
    counts = play_of(event).counts if type(event) in (Played, PlayedWild) else 0
    return bytes([event.seat, kind]) + by_rank(counts)
