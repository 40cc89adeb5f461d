"""The stake under any rules: what multiplies it, and the cap (封顶)."""

from paipu.core.model.refusals import no_scores_yet
from paipu.games.doudizhu.rules import scoring
from paipu.games.doudizhu.rules.house import doubling, robbing, showing, wild
from paipu.games.doudizhu.rules.state import NO_RANK, NOBODY, State


def factors(state: State) -> tuple[tuple[str, int], ...]:
    """What multiplies the stake of both peasants alike."""
    bombs = scoring.bomb_factors(state) if state.wild == NO_RANK else wild.bomb_factors(state)
    return robbing.factors(state) + showing.factors(state) + bombs + scoring.spring_factors(state)


def stakes(state: State) -> tuple[int, ...]:
    """What each seat stands to win or lose. The landlord's is the sum of the peasants'."""
    if state.landlord == NOBODY:
        return (0, 0, 0)
    stake, cap = state.bid * scoring.product(factors(state)), state.rules.cap
    by_seat = [0, 0, 0]
    for peasant in range(3):
        if peasant != state.landlord:
            doubled = stake * doubling.factor(state, peasant)
            by_seat[peasant] = doubled if cap is None else min(doubled, cap)
    by_seat[state.landlord] = sum(by_seat)
    return tuple(by_seat)


def scores(state: State) -> tuple[int, ...]:
    if not state.has_house_rules:
        return scoring.scores(state)
    if state.winner == NOBODY:
        raise no_scores_yet()
    return scoring.paid(state, stakes(state))
