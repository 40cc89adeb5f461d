"""What makes a valid pool."""

import pytest

import paipu
from paipu import PaipuError
from tests.games.duel.duels import FILLERS, card


@pytest.mark.parametrize(
    ("pool", "message"),
    [
        ("cards.csv", "'cards.csv'"),
        (FILLERS[:9], "has 9 cards; .* needs at least 10"),
        ([*FILLERS, card("FILLER 0", 1, 1)], "card 11 of the pool, name: .* duplicate .* card 1 "),
        ([*FILLERS, card("Paper Servant", 1, 1)], "card 11 of the pool, name"),
        ([*FILLERS, card(" ", 1, 1)], "card 11 of the pool, name: it is blank"),
        ([*FILLERS, card("X", -1, 1)], r"pool\[10\].attack"),
        ([*FILLERS, card("X", 1, 0)], r"pool\[10\]: .* needs a health"),
        ([*FILLERS, card("X", 1, 1, cost=10**12)], r"pool\[10\].cost"),
        ([*FILLERS, card("X", 1, 1, "flying")], r"pool\[10\]: 'flying' is no keyword"),
        ([card(f"Card {n}", 1, 1) for n in range(1001)], "1000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pool_is_refused_with_its_place(pool, message):
    with pytest.raises(PaipuError, match=message):
        paipu.Table("duel", rules={"pool": pool})
