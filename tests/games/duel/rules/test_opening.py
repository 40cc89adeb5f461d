"""The coin, the mulligan and the ready-made decks."""

from collections import Counter

import pytest

import paipu
from paipu.games.duel import READY_DECKS, Keep, Reshuffled, Shuffled, Summon, Swap
from tests.games.duel.duels import SWARM, duel, legal, names, play, refused

BOTH = {"coin": True, "mulligan": True}


def test_the_second_player_gets_one_more_card_and_the_coin():
    table = duel(SWARM, SWARM, rules={"coin": True})
    assert table.view(1).hand_sizes == (4, 5)
    assert names(table.view(1).hand)[3:] == ["Gnat 3", "Copper Coin"]


def test_the_coin_is_a_free_spell_that_gives_a_crystal_for_that_turn():
    table = duel(rules={"coin": True})
    play(table, "end; cast 5")
    assert table.view(1).heroes[1].crystals == 3
    play(table, "end; end")
    assert table.view(1).heroes[1].crystals == 3


def test_both_players_answer_the_mulligan_at_once():
    table = duel(rules=BOTH)
    assert (table.to_act, table.view(0).phase, table.view(1).first) == ((0, 1), "mulligan", 0)
    assert legal(table)[:5] == ["keep", "swap 1", "swap 2", "swap 3", "swap 1 2"]
    assert [len(table.legal(seat)) for seat in (0, 1)] == [8, 16]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_swapped_cards_are_replaced_from_the_deck_and_then_the_game_begins(order):
    table = duel(SWARM, SWARM, rules=BOTH)
    for seat in order:
        table.act(seat, ["swap 3 1", "keep"][seat])
    assert names(table.view(0).hand) == ["Gnat 1", "Gnat 3", "Gnat 4", "Gnat 5"]
    assert names(table.view(1).hand) == ["Gnat 0", "Gnat 1", "Gnat 2", "Gnat 3", "Copper Coin"]
    assert (table.to_act, table.view(0).deck_sizes) == ((0,), (26, 26))
    assert names(table.state.side0.deck[-2:]) == ["Gnat 0", "Gnat 2"]  # as decks are not shuffled


def test_swapped_cards_are_shuffled_back_in_and_nobody_sees_where():
    depths = set()
    for seed in range(10):
        table = paipu.Table("duel", rules={"mulligan": True}, seed=seed)
        table.act(0, "swap 1")
        (again,) = [event for event in table.act(1, "keep") if type(event) is Reshuffled]
        depths.add(again.order.index(26))
        assert Reshuffled not in map(type, table.events_for(0))
    assert len(depths) > 5


@pytest.mark.parametrize("viewer", [1, None])
def test_an_answer_is_secret_until_both_are_in(viewer):
    table = duel(rules=BOTH)
    before = table.view(viewer), table.events_for(viewer)
    table.act(0, "swap 1 2")
    assert (table.view(viewer), table.events_for(viewer)) == before
    assert (table.view(0).swapping, table.view(0).turn) == ((1, 2), None)
    with pytest.raises(paipu.IllegalAction, match="not seat 0's turn"):
        table.act(0, "keep")


@pytest.mark.parametrize("move", ["end", "summon 1", "swap 4", "swap 1 1"])
def test_nothing_else_answers_the_mulligan(move):
    refused(duel(rules=BOTH), move, "first keep, or swap different cards from 1 to 3")


def test_there_is_no_mulligan_later():
    table = duel(rules=BOTH)
    play(table, "keep; keep")
    refused(table, "keep", "the mulligan is over")


@pytest.mark.parametrize("move", ["keep", "swap 1", "cast 1"])
def test_the_words_of_a_rule_that_is_off_mean_nothing(move):
    refused(duel(), move, "this table has no ", "unreadable_action")


@pytest.mark.parametrize(
    ("action", "spellings"),
    [
        (Keep(), ["keep", "保留", "k"]),
        (Swap((1, 3)), ["swap 3, 1", "换牌 1、3"]),
        (Summon(2, 1, "my", 3), ["summon 2 at 1 on my 3", "s 2 my 3", "召唤 2 到 1 目标 我方 3"]),
        ("cast 2 on enemy hero", ["c 2 enemy h", "施放2对敌方英雄", "Cast 2 at enemy hero"]),
    ],
)
def test_the_new_actions_are_read_as_people_type_them(action, spellings):
    assert {str(paipu.game("duel").parse(text)) for text in spellings} == {str(action)}


@pytest.mark.parametrize("hero", READY_DECKS)
def test_under_classic_a_hero_has_its_ready_made_deck_unless_another_is_chosen(hero):
    options = [{"hero": hero}, {"hero": hero, "deck": "random"}]
    table = paipu.Table("duel", rules={"pool": "classic"}, options=options, seed=1)
    ready, other = [
        Counter([event.cards[index].name for index in event.order])
        for event in table.events
        if type(event) is Shuffled
    ]
    assert ready == Counter(READY_DECKS[hero]) != other
