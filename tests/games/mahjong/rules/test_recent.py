"""A view keeps what befell its seat since the seat's last move."""

import pytest

from paipu.games.mahjong import Tile
from paipu.games.mahjong.rules.recent import Overruled, Shortfall
from tests.games.mahjong.tables import GAME, arranged, play, positions

GIVER = "369m369p19s12344z"
FIVE_FAN = "123567m456p2399s"  # waits on 1s and 4s
BYSTANDER = "258m258p58s12367z"


def test_a_discard_worth_too_few_fan_stays_in_view_until_the_seat_moves():
    table = play(arranged([GIVER, BYSTANDER, FIVE_FAN], "5z 6z 7z"), "1s")
    missed = (Shortfall(0, Tile.一索, "discard", 5),)
    assert [table.view(seat).shortfalls for seat in (None, 0, 1, 2)] == [(), (), (), missed]
    assert play(table, "6z").view(2).shortfalls == missed
    assert play(table, "7z").view(2).shortfalls == ()


def test_a_kong_that_is_too_cheap_to_rob_is_a_shortfall():
    hands = [GIVER, "258m258p11s12367z", FIVE_FAN]
    table = play(arranged(hands, "5z 7z 5z 1s", "6z", min_fan=16), "1s", "pung", "6z", "7z", "5z")
    assert play(table, "kong").view(2).shortfalls == (Shortfall(1, Tile.一索, "added_kong", 13),)


@pytest.mark.parametrize("rules", [{}, {"seats": 3, "flower_timing": "declared"}], ids=str)
def test_shortfalls_are_the_fan_that_the_seat_saw_as_each_tile_was_offered(rules):
    found, folded = 0, None
    for table in positions(12, min_fan=12, **rules):
        if table is not folded:
            folded, known, state = table, 0, GAME.initial(table.rules)
            expected = [[] for _ in range(table.seats)]
        for event in table.events[known:]:
            if not isinstance(event, GAME.event_types):
                continue
            state, kind = GAME.apply(state, event), type(event).__name__
            if kind in ("Discarded", "KongAdded", "KongConcealed", "Melded", "FlowerDeclared"):
                expected[event.seat] = []
            for seat in range(table.seats) if kind in ("Discarded", "KongAdded") else ():
                view = GAME.view(state, seat)
                if view.fan is not None and view.fan < 12:
                    expected[seat].append(
                        Shortfall(event.seat, event.tile, view.offer.kind, view.fan)
                    )
        known = len(table.events)
        for seat in range(0 if table.over else table.seats):
            assert list(table.view(seat).shortfalls) == expected[seat]
            found += len(expected[seat])
    assert found


def contested(*answers):
    hands = ["369m369p369s1234z", "12456789m234p77z", "33m222p888s55566z", "12m456p123s456s44z"]
    table = play(arranged(hands, "1z", min_fan=0), "3m")
    return play(table, *enumerate(answers, 1))


def test_only_the_seat_whose_claim_lost_is_told_so():
    table = contested("chow 123m", "pung", "pass")
    lost = Overruled("chow", Tile.三万, 2, "pung")
    assert [table.view(seat).overruled for seat in (None, 0, 1, 2, 3)] == [
        None,
        None,
        lost,
        None,
        None,
    ]
    assert play(table, "6z").view(1).overruled == lost


def test_a_win_overrules_a_pung_and_a_win_from_further_round():
    table = contested("win", "pung", "win")
    assert [table.view(seat).overruled for seat in (1, 2, 3)] == [
        None,
        Overruled("pung", Tile.三万, 1, "win"),
        Overruled("win", Tile.三万, 1, "win"),
    ]
