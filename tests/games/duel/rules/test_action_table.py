"""The table of ready-made actions, which `legal` selects from."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu.games.duel import Attack, Summon
from paipu.games.duel.action_table import (
    no_actions,
    offer_aimed_powers,
    offer_attacks,
    offer_summons,
)


def bits(numbers):
    return sum(1 << number for number in numbers)


def subsets(least, most):
    return st.sets(st.integers(least, most)).map(sorted)


@given(subsets(1, 10), st.integers(1, 7), subsets(1, 7), subsets(0, 7))
def test_the_actions_offered_are_those_asked_for(slots, last_place, attackers, targets):
    actions = no_actions()
    offer_summons(actions, bits(slots), last_place)
    offer_attacks(actions, bits(attackers), bits(targets))
    assert actions.listed() == (
        *[Summon(slot, place) for slot in slots for place in range(1, last_place + 1)],
        *[Attack(place, target) for place in attackers for target in targets],
    )


@pytest.mark.parametrize(
    ("offer", "mine", "theirs"),
    [
        (offer_attacks, bits([8]), bits([0])),
        (offer_attacks, bits([1]), bits([8])),
        (offer_aimed_powers, 8, 0),
        (offer_aimed_powers, 0, 8),
    ],
)
def test_an_eighth_place_is_never_taken_for_another_action(offer, mine, theirs):
    with pytest.raises(IndexError, match="at most 7 minions"):
        offer(no_actions(), mine, theirs)
