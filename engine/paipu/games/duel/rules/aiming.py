"""The targets that a spell, a battlecry or a power may be aimed at. Taunt does not limit them."""

from typing import Any

from paipu.games.duel.rules import refusals
from paipu.games.duel.rules.cards import HERO
from paipu.games.duel.rules.effects.targets import ENEMY_HERO, ENEMY_MINIONS, MY_HERO, MY_MINIONS
from paipu.games.duel.rules.state import Character, State


def choices(state: State, seat: int, groups: int) -> list[tuple[str, int]]:
    """Each as its side and place, in the order that `legal` lists them."""
    found = [("my", HERO)] if groups & MY_HERO else []
    if groups & MY_MINIONS:
        found += [("my", place) for place in range(1, len(state.side(seat).board) + 1)]
    if groups & ENEMY_HERO:
        found.append(("enemy", HERO))
    if groups & ENEMY_MINIONS:
        found += [("enemy", place) for place in range(1, len(state.side(1 - seat).board) + 1)]
    return found


def aim_of(
    state: State, seat: int, action: Any, possible: list[tuple[str, int]] | None
) -> Character | None:
    """What a card is played on. It must be aimed if it has `choices`, and must not be otherwise."""
    side, target = action.side, action.target
    is_unaimed = side is None and type(target) is int and target == HERO
    if not possible:
        if is_unaimed:
            return None
        raise refusals.takes_no_target(seat, action)
    if type(target) is not int or type(side) is not str or (side, target) not in possible:
        raise refusals.wrong_target(seat, action, possible)
    return state.side(seat if side == "my" else 1 - seat).at(target)
