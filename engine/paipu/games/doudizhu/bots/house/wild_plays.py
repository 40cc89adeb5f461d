"""Picks out the plays worth a thought, from the thousands that wild cards can make."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.doudizhu.kinds import KINDS
from paipu._ext.doudizhu.plays import classify, kind_of
from paipu._ext.doudizhu.wild import cards_of, lacking
from paipu.games.doudizhu.bots.ranks import ALL_RANKS
from paipu.games.doudizhu.rules.actions import Play


def winning_play(legal: Sequence[Any], hand: int, rank: int) -> Any:
    """A play of the whole hand, or `None`. The last is a bomb if any is, for the higher stake."""
    size = hand % 15  # as 16 is 1 more than 15, this is the sum of the counts, less any 15
    for play in reversed(legal):
        fits = type(play) is Play and play.counts % 15 == size
        if fits and cards_of(play.counts, play.wild or 0, rank) == hand:
            return play
    return None


def without_waste(legal: Sequence[Any], hand: int, rank: int) -> list[Any]:
    """The pass, and the plays that use natural cards first, less the wasteful leads."""
    is_lead = type(legal[0]) is Play
    kept = [
        action
        for action in legal
        if type(action) is not Play
        or (
            (action.wild or 0) == lacking(action.counts, hand)
            and not (is_lead and _is_wasteful(action, rank))
        )
    ]
    return kept or list(legal)


def _is_wasteful(play: Play, rank: int) -> bool:
    """It has a wild kicker, or kickers on a body that has two wild cards at one rank."""
    kind = KINDS[kind_of(classify(play.counts))]
    if not kind.kickers:
        return False
    filled = play.wild or 0
    body = ((play.counts + (8 - kind.width) * ALL_RANKS) >> 3 & ALL_RANKS) * 15
    return bool((filled | play.counts & 15 << 4 * rank) & ~body or filled & ~ALL_RANKS)
