"""The numbered rules of docs/duel.md."""

from collections import Counter

import pytest

import paipu
from paipu import IllegalAction
from paipu.games.duel.rules import events
from paipu.games.duel.rules.actions import Attack, Discard, Power, Summon
from tests.games.duel.duels import (
    BEAR,
    FOX,
    HARE,
    MOTH,
    MOUSE,
    SNAIL,
    SWARM,
    WALL,
    board,
    card,
    duel,
    health,
    legal,
    minion,
    names,
    pass_turns,
    play,
    refused,
)


def test_rule_1_each_player_has_30_health_and_a_deck_of_30_with_at_most_3_copies():
    for seed in range(20):
        table = paipu.Table("duel", seed=seed)
        assert health(table) == [30, 30]
        assert table.view(None).boards == table.view(None).graveyards == ((), ())
        for seat in range(2):
            deck = table.state.side(seat).deck
            assert len(deck) == 30
            assert max(Counter(deck).values()) <= 3


def test_rule_1_a_deck_is_shuffled():
    chosen = [{"deck": names(duel_deck)} for duel_deck in [_some_deck()] * 2]
    decks = {paipu.Table("duel", seed=n, options=chosen).state.side0.deck for n in range(10)}
    assert len(decks) == 10
    assert all(Counter(deck) == Counter(_some_deck()) for deck in decks)


def _some_deck():
    return paipu.Table("duel", seed=0).state.side0.deck


def test_rule_1_a_board_holds_7_minions():
    table = duel(SWARM)
    pass_turns(table, 8)
    play(table, ";".join(["summon 1 at 1"] * 7))
    assert not [move for move in legal(table) if move.startswith("summon")]
    refused(table, "summon 1 at 1", "board is full")


def test_rule_2_a_fair_coin_picks_who_starts():
    firsts = [paipu.Table("duel", seed=seed).to_act[0] for seed in range(400)]
    assert 170 <= sum(firsts) <= 230


def test_rule_2_each_draws_3_cards():
    table = duel([FOX, BEAR, MOUSE, HARE], [WALL, SNAIL, MOTH, FOX])
    before_the_turn = table.events[: table.events.index(events.TurnBegan(0, 2))]
    drawn = [event.seat for event in before_the_turn if isinstance(event, events.Drew)]
    assert drawn == [0, 0, 0, 1, 1, 1]
    assert names(table.view(1).hand) == ["Wall", "Snail", "Moth"]


def test_rule_3_a_turn_starts_with_crystals_and_a_draw():
    table = duel([FOX, BEAR, MOUSE, HARE], [WALL])
    assert names(table.view(0).hand) == ["Fox", "Bear", "Mouse", "Hare"]
    assert [type(e) for e in play(table, "end")] == [
        events.TurnEnded,
        events.TurnBegan,
        events.Drew,
    ]
    assert (table.view(None).hand_sizes, table.view(None).deck_sizes) == ((4, 4), (26, 26))


def test_rule_3_crystals_grow_from_2_to_10_and_what_is_left_is_lost():
    table, seen = duel(), []
    for _ in range(22):
        seat = table.to_act[0]
        seen.append(table.view(None).heroes[seat].crystals)
        pass_turns(table, 1)
        assert table.view(None).heroes[seat].crystals == 0
    assert seen[::2] == seen[1::2] == [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]


def test_rule_4_fatigue_costs_1_then_2_4_8_and_so_on():
    table = duel()
    while not table.over:
        pass_turns(table, 1)
    costs = [
        (e.amount, e.health) for e in table.events if type(e) is events.Fatigued and not e.seat
    ]
    assert costs == [(1, 29), (2, 27), (4, 23), (8, 15), (16, 0)]
    assert table.scores == (-1, 1)


def test_rule_4_an_11th_card_forces_a_discard_before_anything_else():
    table = duel([FOX, BEAR])
    pass_turns(table, 12)
    refused(table, "discard 1", "only from a hand of more than 10")
    pass_turns(table, 2)
    assert table.view(1).phase == "discarding"
    assert legal(table) == [f"discard {slot}" for slot in range(1, 12)]
    for move in ("end", "summon 1 at 1", "power"):
        refused(table, move, "first discard one")
    refused(table, "discard 12", "only cards 1 to 11", "not_held")
    play(table, "discard 2")
    assert names(table.view(1).graveyards[0]) == ["Bear"]
    assert (len(table.view(0).hand), table.to_act, legal(table)[0]) == (10, (0,), "end")


def test_rule_5_a_minion_is_summoned_to_a_chosen_place():
    table = duel([FOX, BEAR, MOUSE, HARE])
    refused(table, "summon 1 at 2", "the only place is 1")
    play(table, "summon 1 at 1; summon 1 at 1; summon 2 at 3; summon 1 at 2")
    assert board(table, 0) == ["Bear 2/5", "Mouse 1/1", "Fox 3/2", "Hare 2/1"]
    refused(table, "summon 1 at 1", "holds no cards", "not_held")


def test_rule_5_summoning_pays_the_cost():
    table = duel([card("Cat", 1, 1, cost=1), card("Dog", 2, 2, cost=2)])
    play(table, "summon 1 at 1")
    assert table.view(0).heroes[0].crystals == 1
    refused(table, "summon 1 at 1", "costs 2 crystals, and it has 1")
    refused(table, "power", "costs 2 crystals, and it has 1")


def test_rule_5_moves_come_in_any_order_and_the_power_once():
    table = duel([FOX, HARE], [BEAR])
    play(table, "summon 1 at 1; end; summon 1 at 1; end; end; end")
    assert legal(table) == [
        *("end", "summon 1 at 1", "summon 1 at 2", "attack 1 hero", "attack 1 1", "power")
    ]
    play(table, "attack 1 hero; power; summon 1 at 2; attack 2 hero")
    assert (health(table), legal(table)) == ([30, 23], ["end"])
    refused(table, "power", "has used the power this turn")
    play(table, "end; end; power")


def test_rule_6_a_minion_rests_when_summoned_and_after_it_attacks():
    table = duel([FOX])
    play(table, "summon 1 at 1")
    refused(table, "attack 1 hero", "resting")
    play(table, "end")
    assert minion(table, 0, 1).resting
    play(table, "end")
    assert minion(table, 0, 1).ready
    play(table, "attack 1 hero")
    refused(table, "attack 1 hero", "resting")
    play(table, "end; end; attack 1 hero")


def test_rule_6_fighting_minions_strike_each_other_at_once():
    table = duel([FOX], [FOX])
    happened = play(table, "summon 1 at 1; end; summon 1 at 1; end; attack 1 1")
    fox = table.view(0).graveyards[0][0]
    assert happened == (
        events.Attacked(0, 1, 1, fox, fox),
        events.Damaged(1, 1, 3, 0),
        events.Damaged(0, 1, 3, 0),
        events.Died(0, 1, fox),
        events.Died(1, 1, fox),
    )


def test_rule_6_a_hero_does_not_strike_back():
    table = duel([HARE])
    play(table, "summon 1 at 1; attack 1 hero")
    assert (health(table), board(table, 0)) == ([30, 28], ["Hare 2/1"])


def test_rule_6_damage_stays_and_the_dead_go_to_their_owners_graveyard_in_order():
    table = duel([MOUSE, FOX, HARE], [BEAR])
    play(table, "summon 1 at 1; summon 1 at 2; end; summon 1 at 1; end; attack 2 1; end; end")
    assert (board(table, 1), minion(table, 1, 1).damage) == (["Bear 2/2"], 3)
    play(table, "attack 1 1; summon 1 at 1; attack 1 1")
    graveyards = [names(graveyard) for graveyard in table.view(None).graveyards]
    assert graveyards == [["Fox", "Mouse", "Hare"], ["Bear"]]


@pytest.mark.parametrize("attack", [30, 999])
def test_rule_7_a_hero_at_0_loses(attack):
    table = duel([], [card("Giant", attack, 1, "charge")])
    play(table, "end; summon 1 at 1; attack 1 hero")
    assert (table.over, table.scores, health(table)) == (True, (-1, 1), [0, 30])
    assert (table.view(0).phase, table.view(0).scores) == ("over", (-1, 1))


@pytest.mark.parametrize(
    "action",
    [
        *(Summon(0, 1), Summon(-1, 1), Summon(1, 0), Summon(True, 1), Summon(1, 2**70)),
        *(Attack(0, 0), Attack(1, -1), Attack("1", 0), Attack(1, None), Attack(1.0, 0)),
        *(Power("my", -1), Power("your", 0), Power(None, 1), Discard(1)),
        *(
            Summon(1, True),
            Summon(2**32 + 1, 1),
            Attack(1, False),
            Attack(1, 2**32),
            Attack([1], 0),
        ),
        *(
            Power("my", False),
            Power("my", 0.0),
            Power("my", "hero"),
            Power("my", 2**64),
            Power([], 0),
        ),
    ],
    ids=repr,
)
def test_an_action_made_of_anything_else_is_refused(action):
    table = duel([HARE, FOX], heroes=("priest", "priest"))
    play(table, "summon 1 at 1")
    with pytest.raises(IllegalAction):
        table.act(0, action)


@pytest.mark.parametrize("slot", [0, -1, True, 1.0, "1", None, 2**32 + 1], ids=repr)
def test_a_discard_made_of_anything_else_is_refused(slot):
    table = duel()
    pass_turns(table, 14)
    with pytest.raises(IllegalAction, match="only cards 1 to 11"):
        table.act(0, Discard(slot))
