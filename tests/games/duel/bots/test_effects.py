"""The bots play cards that they have never seen, by what those do."""

import pytest

import paipu
from tests.games.duel.duels import FILLERS, board, card, deck, duel, health, names, play

BOTS = ["aggro", "control", "rule", "search@20"]
CAREFUL = BOTS[1:]
OGRE, IMP = card("Ogre", 6, 6), card("Imp", 3, 2)


def spell(effects, cost=0, name="Spell"):
    return {"name": name, "kind": "spell", "cost": cost, "effects": effects}


def minion(name, attack, health, effects, *keywords):
    return {**card(name, attack, health, *keywords), "effects": effects}


def opened(first, second, **rules):
    pool = list({each["name"]: each for each in (*first, *second, *FILLERS)}.values())
    options = [{"hero": "hunter", "deck": deck(top)} for top in (first, second)]
    setup = {"first": 0, "shuffle": False}
    return paipu.Table("duel", rules={"pool": pool, **rules}, options=options, setup=setup, seed=0)


def made(bot, table, seat, observes=True):
    player = paipu.bot("duel", bot, 1)
    for event in table.events_for(seat) if observes else ():
        player.observe(event)
    return player


def turn_of(bot, table, observes=True):
    seat, moves = table.to_act[0], []
    player = made(bot, table, seat, observes)
    while table.to_act == (seat,):
        moves.append(str(player.choose(table.view(seat), table.legal(seat))))
        table.act(seat, moves[-1])
    return moves


@pytest.mark.parametrize("bot", BOTS)
def test_a_spell_and_an_attack_together_win(bot):
    table = duel([card("Giant", 20, 20), spell("damage 10 to target", 3)], [OGRE])
    play(table, "summon 1; end; summon 1; end")
    turn_of(bot, table)
    assert table.scores == (1, -1)


@pytest.mark.parametrize("bot", BOTS)
def test_a_taunt_is_silenced_to_make_way_for_the_win(bot):
    wall = card("Wall", 0, 40, "taunt")
    table = duel([card("Giant", 30, 20), spell("silence target minion", 3)], [wall])
    play(table, "summon 1; end; summon 1; end")
    turn_of(bot, table)
    assert table.scores == (1, -1)


@pytest.mark.parametrize("bot", CAREFUL)
def test_a_board_is_cleared_before_a_minion_is_summoned(bot):
    table = duel([IMP, spell("destroy all minions")], [OGRE] * 3)
    play(table, "end; summon 1; summon 1; summon 1; end")
    turn_of(bot, table)
    assert (board(table, 0), board(table, 1)) == (["Imp 3/2"], [])


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_damages_its_own_side_for_nothing(bot):
    table = duel([OGRE, spell("damage 6 to target minion"), spell("damage 9 to my hero", name="X")])
    assert not [move for move in turn_of(bot, table) if move.startswith("cast")]


@pytest.mark.parametrize("bot", CAREFUL)
def test_a_battlecry_is_aimed_at_what_it_kills(bot):
    archer = minion("Archer", 1, 1, "battlecry: damage 2 to target")
    table = duel([archer], [OGRE, IMP])
    play(table, "end; summon 1; summon 1 at 2; end")
    turn_of(bot, table)
    assert board(table, 1) == ["Ogre 6/6"]


@pytest.mark.parametrize("bot", CAREFUL)
def test_healing_goes_to_its_own_side(bot):
    pain = spell("damage 25 to my hero; damage 9 to enemy hero", name="Pain")
    table = duel([pain, spell("heal 20 to target")])
    play(table, "cast 1")
    turn_of(bot, table)
    assert health(table)[0] == 25


@pytest.mark.parametrize("bot", CAREFUL)
def test_a_minion_that_helps_its_neighbours_stands_between_two(bot):
    table = duel([IMP, IMP, minion("Flag", 1, 1, "battlecry: buff 2/2 to adjacent")])
    play(table, "summon 1; summon 1")
    turn_of(bot, table)
    assert board(table, 0) == ["Imp 5/4", "Flag 1/1", "Imp 5/4"]


@pytest.mark.parametrize("bot", CAREFUL)
def test_of_two_like_minions_the_one_with_a_trigger_is_destroyed(bot):
    engine = minion("Engine", 3, 2, "turn end: summon Imp")
    table = duel([spell("destroy target minion")], [IMP, engine])
    play(table, "end; summon 1; summon 1 at 2; end")
    turn_of(bot, table)
    assert board(table, 1) == ["Imp 3/2"] * 2


@pytest.mark.parametrize("bot", CAREFUL)
def test_a_minion_whose_death_would_lose_the_game_is_left_alone(bot):
    table = duel([OGRE], [minion("Bomb", 3, 2, "deathrattle: damage 30 to enemy hero")])
    play(table, "summon 1; end; summon 1; end")
    assert "attack 1 1" not in turn_of(bot, table)


@pytest.mark.parametrize("bot", BOTS)
def test_a_card_that_draws_two_is_played(bot):
    assert "cast 1" in turn_of(bot, duel([spell("draw 2")], [OGRE]))


@pytest.mark.parametrize("bot", CAREFUL)
@pytest.mark.parametrize(("cost", "left"), [(3, []), (4, ["Ogre", "Copper Coin"])])
def test_the_coin_is_spent_only_if_it_pays_for_something(bot, cost, left):
    table = opened([], [{**OGRE, "cost": cost}], coin=True)
    play(table, "end")
    turn_of(bot, table)
    assert [name for name in names(table.view(1).hand) if "Filler" not in name] == left


@pytest.mark.parametrize("bot", BOTS)
def test_dear_cards_are_swapped_in_the_mulligan(bot):
    table = opened([{**OGRE, "cost": 6}, IMP], [IMP] * 3, mulligan=True)
    answers = [
        made(bot, table, seat).choose(table.view(seat), table.legal(seat)) for seat in (0, 1)
    ]
    assert list(map(str, answers)) == ["swap 1 3", "keep"]


def looping():
    """Each attack brings both minions back, and makes the attacker's friend stronger."""
    rattle = "deathrattle: summon Phoenix; deathrattle: buff 1/1 to friendly minions"
    phoenix = minion("Phoenix", 9, 1, rattle, "charge")
    weed = minion("Weed", 9, 1, "deathrattle: summon Weed", "taunt")
    table = duel([phoenix, card("Friend", 0, 1)], [weed])
    play(table, "end; summon 1; end; summon 1; summon 1")
    return table


@pytest.mark.parametrize("bot", ["aggro", "search@1"])
@pytest.mark.parametrize("observes", [True, False])
def test_a_turn_that_could_go_on_for_ever_is_ended(bot, observes):
    table = looping()
    assert turn_of(bot, table, observes)[-1] == "end" and not table.over


def test_a_bot_that_is_made_anew_for_each_move_ends_such_a_turn_too():
    table = looping()
    while table.to_act == (0,):
        table.act(0, made("aggro", table, 0).choose(table.view(0), table.legal(0)))
    assert table.to_act == (1,)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_that_is_shown_no_events_still_plays_what_summons_an_unseen_card(bot):
    table = duel([spell("summon Ogre")], [OGRE])
    turn_of(bot, table, observes=False)
    assert board(table, 0) == ["Ogre 6/6"]


def test_rule_beats_random_with_the_classic_pool():
    rules = {"pool": "classic", "coin": True, "mulligan": True}
    assert (
        paipu.simulate("duel", games=2, seed=0, bots=["rule", "random"], rules=rules).wins[0] == 2
    )
