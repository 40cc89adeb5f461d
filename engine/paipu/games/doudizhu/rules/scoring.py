"""The stake, and who pays it."""

from typing import Literal

from paipu.core.model.refusals import no_scores_yet
from paipu.games.doudizhu.rules.state import NOBODY, State


def spring(state: State) -> Literal["spring", "anti-spring"] | None:
    if state.winner == NOBODY:
        return None
    if state.winner == state.landlord:
        return None if state.peasant_plays else "spring"
    return "anti-spring" if state.landlord_plays == 1 else None


def multiplier(state: State) -> int:
    """Doubled by each bomb and rocket, and by a spring or an anti-spring."""
    doublings = state.bombs + (spring(state) is not None)
    return int(2**doublings)


def scores(state: State) -> tuple[int, ...]:
    if state.winner == NOBODY:
        raise no_scores_yet()
    stake = state.bid * multiplier(state) * (1 if state.winner == state.landlord else -1)
    paid = [-stake] * 3
    paid[state.landlord] = 2 * stake
    return tuple(paid)
