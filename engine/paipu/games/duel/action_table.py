"""Every action, made once, so that listing the legal ones creates none. There is no rule here.

Each `offer_` function adds actions to a selection. `rules/state` has the sets of places.
"""

from typing import Any

from paipu._ext.duel.selection import Selection, new_selection
from paipu.games.duel.rules.actions import END, Attack, Cast, Discard, Power, Summon
from paipu.games.duel.rules.cards import FULL_BOARD, FULL_HAND, HERO

_PLACES, _TARGETS = range(1, FULL_BOARD + 1), range(FULL_BOARD + 1)

# An action's index is its number in the environments, so this order may never change.
ACTIONS = (
    END,
    *[Summon(slot, place) for slot in range(1, FULL_HAND + 1) for place in _PLACES],
    *[Attack(place, target) for place in _PLACES for target in _TARGETS],
    Power(),
    *[Power("my", target) for target in _TARGETS],
    *[Power("enemy", target) for target in _TARGETS],
    *[Discard(slot) for slot in range(1, FULL_HAND + 2)],
)
_ACTIONS = ACTIONS  # the sidecar makes this name a C variable, which cannot be imported
_END = ACTIONS.index(END)
_POWER = ACTIONS.index(Power())
# The others lie in grids. Each of these is where a grid's row 0 and column 0 would be.
_SUMMONS = ACTIONS.index(Summon(1, 1)) - FULL_BOARD - 1
_ATTACKS = ACTIONS.index(Attack(1, HERO)) - (FULL_BOARD + 1)
_POWERS_ON_MINE = ACTIONS.index(Power("my", HERO))
_POWERS_ON_THEIRS = ACTIONS.index(Power("enemy", HERO))
_DISCARDS = ACTIONS.index(Discard(1)) - 1

_AIMS: list[Any] = [(side, target) for side in ("my", "enemy") for target in _TARGETS]
_HAND = range(1, FULL_HAND + 1)
# By slot; for a summon, then by place; and then by aim.
_CASTS = {slot: {aim: Cast(slot, *aim) for aim in [(None, HERO), *_AIMS]} for slot in _HAND}
_AIMED = {
    slot: [{aim: Summon(slot, place, *aim) for aim in _AIMS} for place in _PLACES] for slot in _HAND
}


def effect_actions() -> list[Any]:
    """The actions that only games with effects have, in the order of their numbers."""
    rows: list[Any] = [*_CASTS.values(), *[row for rows in _AIMED.values() for row in rows]]
    return [action for row in rows for action in row.values()]


def casts(slot: int, aims: list[Any] | None) -> list[Any]:
    """This spell on each of these targets, or else unaimed."""
    by_aim = _CASTS[slot]
    return [by_aim[None, HERO]] if aims is None else [by_aim[aim] for aim in aims]


def aimed_summons(slot: int, last_place: int, aims: list[Any]) -> list[Any]:
    return [by_aim[aim] for by_aim in _AIMED[slot][:last_place] for aim in aims]


def no_actions() -> Selection:
    return new_selection(_ACTIONS)


def offer_end(actions: Selection) -> None:
    actions.add(_END)


def offer_summons(actions: Selection, slots: int, last_place: int) -> None:
    """Each of these cards, to each place from 1 to `last_place`."""
    actions.add_grid(_SUMMONS, FULL_BOARD, slots, _from_to(1, last_place))


def offer_attacks(actions: Selection, attackers: int, targets: int) -> None:
    """Each of these minions, on each of these targets."""
    actions.add_grid(_ATTACKS, FULL_BOARD + 1, _on_board(attackers), _on_board(targets))


def offer_power(actions: Selection) -> None:
    actions.add(_POWER)


def offer_aimed_powers(actions: Selection, my_minions: int, their_minions: int) -> None:
    """The power, aimed at each hero and at each minion."""
    actions.add_grid(_POWERS_ON_MINE, 0, 1, _on_board(_from_to(HERO, my_minions)))
    actions.add_grid(_POWERS_ON_THEIRS, 0, 1, _on_board(_from_to(HERO, their_minions)))


def offer_discards(actions: Selection) -> None:
    actions.add_grid(_DISCARDS, 0, 1, _from_to(1, FULL_HAND + 1))


def _from_to(first: int, last: int) -> int:
    return (2 << last) - (1 << first)


def _on_board(places: int) -> int:
    """A house rule might overfill a board, and the index of place 8 is some other action's."""
    if places > _from_to(HERO, FULL_BOARD):
        raise IndexError(f"a board holds at most {FULL_BOARD} minions")
    return places
