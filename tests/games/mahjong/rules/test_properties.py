"""What must hold in every position. `PAIPU_MAHJONG_GAMES` sets how many hands are examined."""

import os
from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

import paipu
from paipu.games.mahjong import Hand, Meld, Tile, score
from paipu.games.mahjong.rules.actions import WIN
from paipu.testing import check_game
from tests.games.mahjong.tables import GAME, arranged, play, positions

GAMES = int(os.environ.get("PAIPU_MAHJONG_GAMES", 4))
VARIATIONS = [
    {},
    {"min_fan": 0, "round_wind": "S", "scoring": "wmo"},
    {"seats": 3, "min_fan": 4, "flower_timing": "declared", "dealer": 1},
    {"seats": 2, "flowers": False},
    {"wall": "duplicate", "min_fan": 4},
]


@cache
def tables():
    return [table.copy() for rules in VARIATIONS for table in positions(GAMES, **rules)]


@pytest.mark.parametrize("rules", [*VARIATIONS, {"wall": "duplicate", "seats": 2}], ids=str)
def test_it_conforms_under_each_rule_option(rules):
    check_game(
        "mahjong",
        rules=rules,
        games=max(1, GAMES // 4),
        bots=None if rules.get("min_fan") == 0 else [],
    )


def test_every_tile_is_always_accounted_for():
    for table in tables():
        flowers = int(table.rules.flowers)
        whole = Counter({tile: 4 if tile < Tile.春 else flowers for tile in Tile})
        assert Counter(GAME.pieces(table.state)) == whole
        view = table.view(None)
        laid = sum(3 + meld.kind.endswith("kong") for melds in view.melds for meld in melds)
        shown = sum(map(len, view.discards + view.flowers)) + laid
        assert shown + sum(view.hand_sizes) + view.tiles_left == 136 + 8 * flowers


def test_payments_sum_to_zero():
    ended = [table.scores for table in tables() if table.over]
    assert {sum(scores) for scores in ended} == {0}
    assert sum(map(any, ended)) >= GAMES


def test_a_result_lists_the_parts_of_each_payment():
    for table in tables():
        if table.over:
            paid = {each.seat: each.base + each.fan for each in table.view(None).result.payments}
            assert paid == {seat: -score for seat, score in enumerate(table.scores) if score < 0}


def winning_chance(view):
    """The hand, the tile and the flags with which a seat might win, from its view alone."""
    drawn = view.offer is None
    tile = view.drawn if drawn else view.offer.tile
    if tile is None or (not drawn and view.offer.seat == view.seat):
        return None
    concealed = Counter(view.hand) - Counter([tile] * drawn)
    melds = tuple(Meld(meld.kind, meld.tiles[0]) for meld in view.melds[view.seat])
    in_view = sum(meld.tiles.count(tile) for melds in view.melds for meld in melds)
    in_view += sum(discards.count(tile) for discards in view.discards) - (not drawn)
    left = view.walls[(view.turn + 1) % len(view.walls)] if view.walls else view.tiles_left
    return Hand(bytes(concealed[each] for each in Tile), melds), tile, drawn, in_view == 3, not left


def test_a_seat_is_offered_the_win_exactly_when_it_has_one():
    outcomes = Counter()
    for table in tables():
        last = [type(event).__name__ for event in table.events[-3:] if not table.over]
        for seat in range(table.seats if last else 0):
            view = table.view(seat)
            if view.answer is not None or (found := winning_chance(view)) is None:
                continue
            hand, tile, drawn, last_of_kind, last_tile = found
            if drawn:
                about_kong = last[-1] == "DrewReplacement" and not last[-2].startswith("Flower")
            else:
                about_kong = view.offer.kind == "added_kong"
            worth = score(
                hand,
                tile,
                self_drawn=drawn,
                seat_wind=view.winds[seat],
                round_wind=view.round_wind,
                last_of_kind=last_of_kind,
                about_kong=about_kong,
                last_tile=last_tile,
                scoring=table.rules.scoring,
            )
            wins = worth is not None and worth.total >= table.rules.min_fan
            assert (WIN in table.legal(seat)) == wins
            outcomes[worth is not None, wins] += 1
    assert len(outcomes) == 3


def test_a_discard_goes_unasked_only_if_nobody_could_win_on_it():
    examined = 0
    for table in tables():
        view = table.view(table.to_act[0]) if table.to_act else None
        if view is None or view.drawn is None or view.drawn >= Tile.春:
            continue
        for seat in set(range(table.seats)) - {view.seat}:
            for wait in table.view(seat).waits:
                if wait.tile in view.hand and wait.fan >= table.rules.min_fan:
                    assert WIN in play(table.copy(), str(wait.tile)).legal(seat)
                    examined += 1
    assert examined


def contested():
    hands = ["369m369p369s1234z", "12456789m234p77z", "33m222p888s55566z", "12m456p123s456s77z"]
    three_ways = play(arranged(hands, "1z", min_fan=0), "3m")
    assert three_ways.to_act == (1, 2, 3)
    return [three_ways, *(table for table in tables() if len(table.to_act) > 1)]


def test_every_order_of_answering_gives_the_same_outcome():
    for table in contested():
        for choices in product(*map(table.legal, table.to_act)):
            orders = permutations(zip(table.to_act, choices, strict=True))
            assert len({play(table.copy(), *order).state for order in orders}) == 1


def known_to(table, seat):
    legal = () if seat is None else table.legal(seat)
    return table.view(seat), table.events_for(seat), table.receipt(seat), legal


def test_an_answer_changes_nothing_for_the_others_until_all_are_in():
    for table in contested():
        for seat in table.to_act:
            for action in table.legal(seat):
                after = play(table.copy(), (seat, action))
                assert after.view(seat).answer == action
                for other in {None, *range(table.seats)} - {seat}:
                    assert known_to(after, other) == known_to(table, other)


def test_a_view_is_the_same_whether_or_not_anyone_was_asked():
    asked = [table for table in tables() if type(table.events[-1]).__name__ == "Asked"]
    for table in asked[::10]:
        state = GAME.initial(table.rules)
        for event in table.events[:-1]:
            if isinstance(event, GAME.event_types):
                state = GAME.apply(state, event)
        for seat in (None, *range(table.seats)):
            assert GAME.view(state, seat) == table.view(seat)
    assert asked


def test_a_losing_claim_is_never_shown():
    table = play(contested()[0], (1, "chow 123m"), (3, "pass"), (2, "pung"))
    assert "chow" not in paipu.to_json([table.events_for(seat) for seat in (None, 0, 2, 3)])
