"""The heroes' powers."""

import paipu
from paipu.games.duel.rules import events
from paipu.games.duel.rules.effects import heroes
from paipu.games.duel.rules.effects.parser import script_of
from tests.games.duel.duels import (
    BEAR,
    FOX,
    HARE,
    MOUSE,
    SWARM,
    WALL,
    board,
    duel,
    health,
    legal,
    minion,
    names,
    pass_turns,
    play,
    refused,
)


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


def test_a_power_is_added_in_one_place(monkeypatch):
    sweep = script_of("damage 2 to enemy minions")
    monkeypatch.setitem(heroes.HEROES, "mage", heroes.Hero("mage", "法师", "sweep", "横扫", sweep))
    table = duel([FOX, BEAR, MOUSE, HARE], heroes=("hunter", "法师"))
    play(table, "summon 1 at 1; summon 1 at 2; summon 1 at 3; summon 1 at 4; end")
    play(table, str(paipu.bot("duel", "control").choose(table.view(1), table.legal(1))))
    assert board(table, 0) == ["Bear 2/3"]
    assert names(table.view(0).graveyards[0]) == ["Fox", "Mouse", "Hare"]
