"""The duel's kernel and its twin, against a list."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.duel import tuples
from tests.support import pure_twin

TWIN = pure_twin("duel.tuples")
CHANGES = {
    "inserted": (("new",), 0, ["new"]),  # the arguments, how many items go, and those that come
    "without": ((), 1, []),
}


@pytest.mark.parametrize("name", CHANGES)
@given(st.lists(st.text(max_size=2), max_size=11), st.integers(-2, 13))
def test_both_twins_change_one_place_or_refuse_it(name, items, place):
    arguments, going, coming = CHANGES[name]
    for function in (getattr(tuples, name), getattr(TWIN, name)):
        if 1 <= place <= len(items) + 1 - going:
            expected = items[: place - 1] + coming + items[place - 1 + going :]
            assert function(tuple(items), place, *arguments) == tuple(expected)
        else:
            with pytest.raises(IndexError, match="no such place"):
                function(tuple(items), place, *arguments)


@given(st.lists(st.lists(st.integers(), max_size=8).map(tuple), max_size=24), st.integers(0))
def test_both_twins_list_a_menu_and_pick_from_it_as_from_the_list(runs, seed):
    listed = tuple(n for run in runs for n in run)
    for menu in (tuples.new_menu(), TWIN.new_menu()):
        for run in runs:
            menu.add(run)
        assert menu.listed() == listed
        if listed:
            assert menu.pick(BotRandom(seed)) == listed[BotRandom(seed).below(len(listed))]
        else:
            with pytest.raises(ValueError, match="bound"):
                menu.pick(BotRandom(seed))


def test_both_twins_refuse_to_overfill_a_menu():
    for menu in (tuples.new_menu(), TWIN.new_menu()):
        with pytest.raises(IndexError, match="full"):
            for _ in range(25):
                menu.add(())
