"""A guess shows its seat the same view, and can be played to the end."""

from collections import Counter

import pytest

import paipu
from paipu.games.duel.checks.secrets import pieces
from paipu.games.duel.rules.pools.ready_decks import READY_DECKS
from tests.games.duel.duels import card, duel, names, play

GAME = paipu.game("duel")
EVERYTHING = {"pool": "classic", "coin": True, "mulligan": True}
HEROES = [{"hero": "summoner"}, {"hero": "priest"}]


def guessed(table, seat, observes=True):
    events = table.events_for(seat) if observes else []
    return GAME.sampler(table.view(seat), events)(paipu.Chance(b"a guess"))


def positions(table):
    """Each seat that is asked, in a game of random moves."""
    bot = paipu.bot("duel", "random", 1)
    while not table.over:
        yield from table.to_act
        seat = table.to_act[-1]
        table.act(seat, bot.choose(table.view(seat), table.legal(seat)))


def finished(state):
    chance = paipu.Chance(b"the rest")
    while acting := GAME.to_act(state):
        for event in GAME.decide(state, acting[0], GAME.legal(state, acting[0])[-1], chance):
            state = GAME.apply(state, event)
    return state


@pytest.mark.parametrize("observes", [True, False])
@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (EVERYTHING, HEROES),
        (EVERYTHING, [{"deck": "random"}] * 2),
        ({"pool": "random", "coin": True, "mulligan": True}, None),
        ({"mulligan": True}, None),
    ],
)
def test_a_guess_fits_the_view_and_plays_to_the_end(rules, options, observes):
    table = paipu.Table("duel", rules=rules, options=options, seed=3)
    for count, seat in enumerate(positions(table)):
        if count < 6 or count % 5 == 0:
            state = guessed(table, seat, observes)
            assert GAME.view(state, seat) == table.view(seat)
            assert GAME.legal(state, seat) == table.legal(seat)
            if count % 40 == 0:
                assert sum(GAME.scores(finished(state))) == 0


def test_ready_made_decks_are_guessed_whole_whatever_is_conjured():
    table = paipu.Table("duel", rules=EVERYTHING, options=HEROES, seed=1)
    decks = Counter(
        (seat, name) for seat, chosen in enumerate(HEROES) for name in READY_DECKS[chosen["hero"]]
    )
    for seat in positions(table):
        assert Counter((owner, each.name) for owner, each in pieces(guessed(table, seat))) == decks


def test_the_other_seat_is_known_to_hold_the_coin_until_it_is_spent():
    table = paipu.Table("duel", rules={"coin": True}, setup={"first": 0}, seed=1)
    assert names(guessed(table, 0).side1.hand).count("Copper Coin") == 1
    play(table, "end; cast 5; end")
    assert "Copper Coin" not in names(guessed(table, 0).side1.hand)


def test_a_burned_card_is_not_guessed_to_be_in_the_deck():
    flood = {"name": "Flood", "kind": "spell", "cost": 0, "effects": "draw 10"}
    table = duel([flood])
    play(table, "cast 1")
    assert len(table.view(0).graveyards[0]) == 4
    assert Counter(guessed(table, 0).side0.deck) == Counter(table.state.side0.deck[14:])


def test_an_enemy_frozen_in_this_turn_is_still_frozen_in_its_own():
    frost = {"name": "Frost", "kind": "spell", "cost": 0, "effects": "freeze enemy minions"}
    table = duel([frost], [card("Ogre", 6, 6)])
    play(table, "end; summon 1; end; cast 1")
    state = guessed(table, 0)
    for event in GAME.decide(state, 0, table.legal(0)[0], paipu.Chance(None)):
        state = GAME.apply(state, event)
    assert GAME.view(state, 1).boards[1][0].frozen
