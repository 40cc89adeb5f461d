"""The stake, and who pays it."""

from typing import Literal

from paipu.core.model.refusals import no_scores_yet
from paipu.games.doudizhu.rules.state import NOBODY, State, with_seat


def spring(state: State) -> Literal["spring", "anti-spring"] | None:
    if state.winner == NOBODY:
        return None
    if state.winner == state.landlord:
        return None if state.peasant_plays else "spring"
    return "anti-spring" if state.landlord_plays == 1 else None


def bomb_factors(state: State) -> tuple[tuple[str, int], ...]:
    """Each bomb doubles the stake, and so does the rocket."""
    bombs = state.bombs
    return (("bombs", 2**bombs),) if bombs else ()


def spring_factors(state: State) -> tuple[tuple[str, int], ...]:
    name = spring(state)
    return () if name is None else ((name, 2),)


def factors(state: State) -> tuple[tuple[str, int], ...]:
    """What multiplies the bid, each with its name."""
    return bomb_factors(state) + spring_factors(state)


def product(named: tuple[tuple[str, int], ...]) -> int:
    multiplier = 1
    for _, factor in named:
        multiplier *= factor
    return multiplier


def stakes(state: State) -> tuple[int, ...]:
    """What each seat stands to win or lose: a peasant one stake, and the landlord two."""
    if state.landlord == NOBODY:
        return (0, 0, 0)
    stake = state.bid * product(factors(state))
    return with_seat((stake, stake, stake), state.landlord, 2 * stake)


def paid(state: State, by_seat: tuple[int, ...]) -> tuple[int, ...]:
    """The losers pay their stakes, and the winners are paid theirs."""
    sign = 1 if state.winner == state.landlord else -1
    peasants = -sign * by_seat[0], -sign * by_seat[1], -sign * by_seat[2]
    return with_seat(peasants, state.landlord, sign * by_seat[state.landlord])


def scores(state: State) -> tuple[int, ...]:
    if state.winner == NOBODY:
        raise no_scores_yet()
    return paid(state, stakes(state))
