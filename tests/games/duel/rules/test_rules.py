"""The numbered rules of docs/duel.md, then the powers and keywords."""

import pickle
from collections import Counter

import pytest

import paipu
from paipu import IllegalAction
from paipu.games.duel.rules import events
from paipu.games.duel.rules.abilities import effects, heroes, keywords
from paipu.games.duel.rules.actions import Attack, Discard, Power, Summon
from paipu.testing import check_game
from tests.games.duel.duels import board, card, duel, legal, names, pass_turns, play

FOX, BEAR, MOUSE = card("Fox", 3, 2), card("Bear", 2, 5), card("Mouse", 1, 1)
WALL = card("Wall", 0, 4, "taunt")
HARE = card("Hare", 2, 1, "charge")
SNAIL = card("Snail", 1, 2, "shield")
MOTH = card("Moth", 1, 9, "freeze")
SWARM = [card(f"Gnat {n}", 1, 1) for n in range(8)]


def refused(table, move, reason, code="illegal_action"):
    before = table.digest
    with pytest.raises(IllegalAction, match=reason) as refusal:
        play(table, move)
    assert refusal.value.code == code
    assert refusal.value.reason("zh") != refusal.value.reason("en")
    assert table.digest == before


def health(table):
    return [hero.health for hero in table.view(None).heroes]


def minion(table, seat, place):
    return table.view(None).boards[seat][place - 1]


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


def test_the_priest_heals_any_hero_or_minion_up_to_its_full_health():
    table = duel([BEAR], [FOX], heroes=("pastor", "hunter"))
    play(table, "summon 1 at 1; end; summon 1 at 1; power; end")
    assert [move for move in legal(table) if move.startswith("power")] == [
        *("power my hero", "power my 1", "power enemy hero", "power enemy 1")
    ]
    refused(table, "power", "needs a target")
    refused(table, "power enemy 2", "the enemy board holds only minion 1")
    assert play(table, "power my hero")[1] == events.Healed(0, 0, 2, 30)
    assert play(table, "attack 1 1; end; end; power my 1")[1] == events.Healed(0, 1, 2, 4)
    assert play(table, "end; end; power my 1")[1] == events.Healed(0, 1, 1, 5)
    assert play(table, "end; end; power enemy hero")[1] == events.Healed(1, 0, 0, 30)


def test_the_hunter_deals_2_damage_past_any_taunt():
    table = duel([WALL])
    play(table, "summon 1 at 1; end")
    refused(table, "power enemy hero", "takes no target")
    play(table, "power")
    assert (health(table), table.view(1).heroes[1].crystals) == ([28, 30], 0)


def test_the_summoner_summons_a_resting_minion_unless_the_board_is_full():
    table = duel(SWARM, heroes=("召唤师", "hunter"))
    play(table, "summon 1 at 1; power")
    assert board(table, 0) == ["Gnat 0 1/1", "Paper Servant 1/1"]
    assert minion(table, 0, 2).resting
    pass_turns(table, 4)
    play(table, ";".join(["summon 1 at 1"] * 5))
    assert "power" not in legal(table)
    refused(table, "power", "board is full")


def test_taunt_must_be_attacked_while_it_stands():
    table = duel([FOX, FOX, FOX], [MOUSE, WALL])
    play(table, "summon 1; summon 1; summon 1; end; summon 1 at 1; summon 1 at 2; end")
    assert [move for move in legal(table) if move.startswith("attack 1")] == ["attack 1 2"]
    refused(table, "attack 1 hero", "try attack 1 2")
    refused(table, "attack 1 1", "taunt")
    play(table, "attack 1 2; attack 2 2; attack 3 hero")


def test_charge_attacks_once_on_the_turn_it_is_summoned():
    table = duel([HARE])
    play(table, "summon 1 at 1; attack 1 hero")
    refused(table, "attack 1 hero", "resting")


def test_a_shield_ignores_the_first_damage_and_nothing_that_is_not_damage():
    table = duel([SNAIL], [card("Post", 0, 9), FOX, MOUSE])
    play(table, "summon 1; end; summon 1 at 1; summon 1 at 2; summon 1 at 3; end; attack 1 1")
    assert minion(table, 0, 1).shield
    assert events.ShieldBroke(0, 1) in play(table, "end; attack 2 1")
    assert (board(table, 0), minion(table, 0, 1).shield) == (["Snail 1/2"], False)
    play(table, "attack 3 1")
    assert board(table, 0) == ["Snail 1/1"]


def test_freeze_holds_a_defender_through_its_owners_next_turn():
    table = duel([MOTH], [BEAR])
    play(table, "summon 1; end; summon 1; end; attack 1 1; end")
    refused(table, "attack 1 hero", "frozen")
    play(table, "end")
    assert not minion(table, 1, 1).frozen
    play(table, "end; attack 1 hero")


def test_freeze_holds_an_attacker_through_its_owners_next_turn():
    table = duel([BEAR], [MOTH])
    play(table, "summon 1; end; summon 1; end; attack 1 1; end; end")
    refused(table, "attack 1 hero", "frozen")
    play(table, "end; end; attack 1 hero")


def test_freeze_needs_damage_so_a_shield_stops_it():
    table = duel([MOTH], [SNAIL])
    play(table, "summon 1; end; summon 1; end; attack 1 1; end; attack 1 hero")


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


def test_a_keyword_is_added_in_one_place(monkeypatch):
    def drain(state, damaged):
        return [effects.heal(state, 1 - damaged.seat, 0, damaged.amount)]

    row = keywords.Keyword("drain", "吸血", "heals its hero", "治疗英雄", on_damage=drain)
    monkeypatch.setitem(keywords.KEYWORDS, "drain", row)
    table = duel([], [card("Leech", 2, 1, "charge", "吸血")])
    play(table, "power; end; summon 1 at 1; attack 1 hero")
    assert health(table) == [28, 30]


def test_a_power_is_added_in_one_place(monkeypatch):
    def sweep(state, seat, target_seat, target):
        places = range(1, len(state.side(1 - seat).board) + 1)
        return [effects.damage(state, 1 - seat, place, 2) for place in places]

    monkeypatch.setitem(heroes.HEROES, "mage", heroes.Hero("mage", "法师", "sweep", "横扫", sweep))
    table = duel([FOX, BEAR, MOUSE, HARE], heroes=("hunter", "法师"))
    play(table, "summon 1 at 1; summon 1 at 2; summon 1 at 3; summon 1 at 4; end")
    play(table, str(paipu.bot("duel", "control").choose(table.view(1), table.legal(1))))
    assert board(table, 0) == ["Bear 2/3"]
    assert names(table.view(0).graveyards[0]) == ["Fox", "Mouse", "Hare"]


def test_a_seat_is_told_of_no_card_that_it_should_not_see():
    table = duel([FOX, BEAR, MOUSE, HARE, WALL], [SNAIL, SNAIL, SNAIL, MOTH])
    told = {}
    for seat in (0, 1, None):
        # The opening names the pool, which is public.
        shown = paipu.to_json([table.view(seat), table.events_for(seat)[3:]])
        told[seat] = {n for n in ("Fox", "Hare", "Wall", "Snail", "Moth", "Filler") if n in shown}
    assert told == {0: {"Fox", "Hare"}, 1: {"Snail"}, None: set()}
    assert [table.events_for(seat)[2].options is None for seat in (0, 1)] == [True, False]


def test_states_and_custom_rules_pickle():
    table = duel([HARE])
    play(table, "summon 1 at 1")
    assert pickle.loads(pickle.dumps((table.state, table.rules))) == (table.state, table.rules)


def test_the_duel_conforms():
    check_game("duel", games=3)


def test_the_duel_conforms_with_other_pools():
    crowded = [*SWARM, WALL, HARE, SNAIL, MOTH, card("All", 2, 3, *keywords.KEYWORDS)]
    check_game("duel", rules=[{"pool": "random"}, {"pool": crowded}], bots=[], games=1)
