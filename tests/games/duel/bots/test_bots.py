"""Each bot plays as its name says."""

import pytest

import paipu
from tests.games.duel.duels import card, duel, play

FOX, MOUSE = card("Fox", 3, 4), card("Mouse", 2, 1)


def turn_of(bot, table):
    seat, player, moves = table.to_act[0], paipu.bot("duel", bot, 1), []
    while table.to_act == (seat,):
        moves.append(str(player.choose(table.view(seat), table.legal(seat))))
        table.act(seat, moves[-1])
    return moves


def test_aggro_spends_its_crystals_and_hits_the_hero():
    table = duel([FOX], [MOUSE])
    play(table, "summon 1; end; summon 1; end")
    assert turn_of("aggro", table) == ["attack 1 hero", "power", "end"]


def test_aggro_breaks_through_a_taunt():
    table = duel([FOX, FOX], [card("Wall", 5, 3, "taunt")])
    play(table, "summon 1; summon 1; end; summon 1; end")
    assert turn_of("aggro", table)[:2] == ["attack 1 1", "attack 1 hero"]


def test_control_takes_a_good_trade_and_leaves_a_bad_one():
    table = duel([FOX, MOUSE], [card("Ogre", 9, 9), card("Imp", 3, 2)])
    play(table, "summon 1; summon 1 at 2; end; summon 1; summon 1 at 2; end")
    attacks = {move for move in turn_of("control", table) if move.startswith("attack")}
    assert attacks == {"attack 1 2", "attack 2 hero"}


def test_two_cheap_minions_are_summoned_over_one_dear_one():
    cheap = card("Cheap", 3, 3, cost=1)
    table = duel([card("Dear", 4, 4, cost=2), cheap, cheap])
    assert turn_of("control", table) == ["summon 2 at 1", "summon 2 at 1", "end"]


@pytest.mark.parametrize("bot", ["aggro", "control", "rule", "search@10"])
def test_a_win_that_takes_several_moves_is_not_missed(bot):
    table = duel([card("Giant", 14, 20)] * 2, [card("Bait", 19, 1)])
    play(table, "summon 1; summon 1; end; summon 1; end")
    turn_of(bot, table)
    assert table.scores == (1, -1)


@pytest.mark.parametrize("bot", ["rule", "search@10"])
def test_it_trades_when_racing_would_lose(bot):
    table = duel([FOX], [card("Assassin", 30, 1)])
    play(table, "summon 1; end; summon 1; end")
    assert "attack 1 1" in turn_of(bot, table)


@pytest.mark.parametrize("bot", ["aggro", "control", "rule"])
def test_every_bot_beats_random(bot):
    assert paipu.simulate("duel", games=20, seed=0, bots=[bot, "random"]).wins[0] >= 18


def test_search_copes_with_the_largest_cards():
    titan = card("Titan", 999, 999, "shield", "taunt")
    table = duel([titan] * 3, [titan] * 3)
    while not table.over:
        seat = table.to_act[0]
        bot = paipu.bot("duel", "search@10", 1)
        for event in table.events_for(seat):
            bot.observe(event)
        table.act(seat, bot.choose(table.view(seat), table.legal(seat)))
    assert len(table.view(0).graveyards[0]) + len(table.view(0).boards[0]) >= 3
