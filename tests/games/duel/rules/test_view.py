"""What a seat may know."""

import paipu
from tests.games.duel.duels import BEAR, FOX, HARE, MOTH, MOUSE, SNAIL, WALL, duel


def test_a_seat_is_told_of_no_card_that_it_should_not_see():
    table = duel([FOX, BEAR, MOUSE, HARE, WALL], [SNAIL, SNAIL, SNAIL, MOTH])
    told = {}
    for seat in (0, 1, None):
        # The opening names the pool, which is public.
        shown = paipu.to_json([table.view(seat), table.events_for(seat)[3:]])
        told[seat] = {n for n in ("Fox", "Hare", "Wall", "Snail", "Moth", "Filler") if n in shown}
    assert told == {0: {"Fox", "Hare"}, 1: {"Snail"}, None: set()}
    assert [table.events_for(seat)[2].options is None for seat in (0, 1)] == [True, False]
