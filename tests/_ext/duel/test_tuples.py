"""The `tuples` kernel and its twin, against a list."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
