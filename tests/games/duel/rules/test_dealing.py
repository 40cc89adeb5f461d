"""Pools, decks made by chance, and what a seat may choose."""

import re
from collections import Counter
from hashlib import sha256

import pytest

import paipu
from paipu import PaipuError
from paipu._ext.core.chance import Chance
from paipu.games.duel import STARTER
from paipu.games.duel.rules.dealing import random_pool
from tests.games.duel.duels import FILLERS, card, names

DECK = names(STARTER[:10]) * 3


@pytest.mark.parametrize(
    ("pool", "digest"), [("starter", "0e47b0420799f187"), ("random", "c6e932211698f02a")]
)
def test_a_seed_gives_the_same_games_on_every_backend(pool, digest, tmp_path):
    paipu.simulate("duel", games=20, seed=1, rules={"pool": pool}, log=tmp_path / "log")
    assert sha256((tmp_path / "log").read_bytes()).hexdigest()[:16] == digest
    assert paipu.audit(tmp_path / "log").ok


def test_the_random_pool_has_100_different_cards_over_the_whole_stated_range():
    pools = [random_pool(Chance(b"key", index)) for index in range(30)]
    assert {len(set(names(pool))) for pool in pools} == {100}
    cards = [each for pool in pools for each in pool]
    assert all(re.fullmatch("[A-Z0-9]{5}", each.name) for each in cards)
    allowed = {
        (cost, attack, total - attack)
        for cost in range(1, 11)
        for attack in range(1, cost + 3)
        for total in range(attack + 1, 3 * cost + 2)
    }
    seen = {(each.cost, each.attack, each.health) for each in cards}
    assert {shape for shape in allowed if shape[0] <= 3} <= seen <= allowed
    assert {shape[0] for shape in seen} == set(range(1, 11))


@pytest.mark.parametrize("size", [10, 11, 14, 29, 1000])
def test_chance_makes_a_legal_deck_from_a_pool_of_any_size(size):
    pool = [card(f"Card {n}", 1, 1) for n in range(size)]
    copies = set()
    for seed in range(8):
        deck = paipu.Table("duel", rules={"pool": pool}, seed=seed).state.side0.deck
        assert len(deck) == 30
        copies |= set(Counter(deck).values())
    assert copies == {3} if size == 10 else {2, 3} <= copies <= {1, 2, 3}


def test_a_cost_defaults_to_half_of_attack_and_health_rounded_down():
    pool = [{"name": "Odd", "attack": 3, "health": 4}, card("Free", 3, 4), *FILLERS]
    assert [e.cost for e in paipu.Table("duel", rules={"pool": pool}).rules.pool[:2]] == [3, 0]


def test_a_hero_is_by_chance_unless_given():
    tables = [paipu.Table("duel", seed=n, options=[None, {"hero": "Pastor"}]) for n in range(20)]
    chosen = [{table.view(None).heroes[seat].name for table in tables} for seat in range(2)]
    assert chosen == [{"priest", "hunter", "summoner"}, {"priest"}]


def test_a_deck_names_its_cards_in_either_language_and_any_case():
    deck = [STARTER[0].zh, DECK[1].upper(), *DECK[2:]]
    table = paipu.Table("duel", options=[{"deck": deck}, None], setup={"shuffle": False})
    assert names(table.state.side0.deck) == DECK


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hero": "wizard"}, "'wizard' is no hero; they are priest, hunter, summoner"),
        ({"deck": DECK[:29]}, "has 29 cards, but a deck has 30; add 1"),
        ({"deck": []}, "has 0 cards"),
        ({"deck": [*DECK[:29], "Firefly"]}, "card 30 of the deck: a fourth copy of 'Firefly'"),
        ({"deck": ["Red Fax", *DECK[1:]]}, "card 1 of the deck: unknown .* mean 'Red Fox'"),
        ({"deck": ["Paper Servant", *DECK[1:]]}, "unknown card"),
        ({"deck": "deck.csv"}, "one of 'random', or a list"),
    ],
)
def test_a_seats_options_are_checked_when_it_sits(options, message):
    table = paipu.Table.open("duel")
    with pytest.raises(PaipuError, match=message):
        table.sit("甲", options=options)
    assert table.players == ()


def test_no_deck_can_be_chosen_from_the_random_pool():
    with pytest.raises(PaipuError, match="random pool"):
        paipu.Table.open("duel", rules={"pool": "random"}).sit("甲", options={"deck": DECK})


def test_a_game_with_nothing_left_to_chance_can_be_transcribed():
    options = [{"hero": "hunter", "deck": DECK}] * 2
    setup = {"first": 1, "shuffle": False}
    record = paipu.transcribe("duel", setup, ["power", "end"], options=options)
    assert record.view_at(2, None).heroes[0].health == 28
    assert paipu.transcribe("duel", {"shuffle": False}, ["end"], options=options).actions[0][0] == 0
