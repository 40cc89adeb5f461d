"""The exact laws that statistics test against, and each game's account of its deals."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

import paipu
from paipu.core.model.hooks.deal_statistics import Points, among_seats, law_of
from tests.support import play_on


def test_points_have_the_law_that_listing_every_deal_gives():
    worth = [(0, 1, 5), (0, 1, 5), (2, 0, 0, 7), (0, 3)]
    groups = [0, 0, 1, 1, 2, 2, 2, 3]

    def counts(hand):
        return [sum(groups[card] == group for card in hand) for group in range(4)]

    points, own, both = Points("", worth, 3, summed=True), Counter(), Counter()
    for mine in combinations(range(8), 3):
        for theirs in combinations(set(range(8)) - set(mine), 3):
            measure = points.measure([counts(mine), counts(theirs)])
            own[measure.values[0]] += 1
            both[sum(measure.values)] += 1
    assert points.law == pytest.approx(law_of(own))
    assert measure.total[:2] == pytest.approx(law_of(both)[:2])


def test_a_number_with_no_law_is_judged_against_the_other_seats():
    assert among_seats("", [1, 1, 4]).laws == [(2, 2, 2)] * 3


def deals_of(table):
    return paipu.game(table.game).deals(table.rules, table.events)


def test_bombs_are_counted_with_the_rocket_and_expected_exactly():
    hands = ["33334444567899TBR", None, None]
    [deal] = deals_of(paipu.Table("doudizhu", setup={"hands": hands}, seed=1))
    strength, bombs, jokers, twos = deal.measures
    assert [measure.values[0] for measure in (strength, bombs, jokers, twos)] == [21, 3, 2, 0]
    exact = 13 * comb(50, 13) / comb(54, 17) + comb(52, 15) / comb(54, 17)
    assert bombs.total.mean == pytest.approx(3 * exact)


def test_a_deal_with_cards_never_shown_is_left_out():
    record = paipu.transcribe("doudizhu", {"hands": ["34", None, None]}, [])
    assert paipu.game("doudizhu").deals(record.rules, record.events) == []


@pytest.mark.parametrize(
    ("game", "rules", "roles"),
    [
        ("doudizhu", {}, ["landlord", "peasant", "peasant"]),
        ("duel", {}, ["first", "second"]),
        ("mahjong", {}, ["east (dealer)", "north", "south", "west"]),
        ("mahjong", {"seats": 2, "wall": "duplicate"}, ["east (dealer)", "south"]),
    ],
)
def test_a_deal_accounts_for_every_card_and_seat(game, rules, roles):
    table = play_on(paipu.Table(game, rules=rules, seed=5))
    deal = deals_of(table)[0]
    deck = [kind for kind, (_, copies) in enumerate(deal.layout.kinds) for _ in range(copies)]
    assert sum(size for _, size in deal.layout.places) == len(deck)
    assert [sorted(cards) for cards in deal.shuffles] == [deck] * len(deal.shuffles)
    assert {len(measure.values) for measure in deal.measures} == {table.seats}
    assert sorted(paipu.game(game).roles(table.events)) == roles
