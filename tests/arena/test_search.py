"""What holds for every game's sampler and `search` bot."""

import random

import pytest

import paipu
from tests.games.mahjong.rules.test_rules import added_kong
from tests.games.mahjong.tables import arranged, play
from tests.support import ROOT, run_python

GAMES = ["doudizhu", "mahjong", "duel"]
VARIATIONS = [
    ("doudizhu", {}),
    ("doudizhu", {"landlord": "random", "variant": "botzone"}),
    ("mahjong", {}),
    ("mahjong", {"seats": 3, "flower_timing": "declared", "min_fan": 0}),
    ("mahjong", {"seats": 2}),
    ("mahjong", {"wall": "duplicate"}),
    ("duel", {}),
    ("duel", {"pool": "random"}),
]


def decisions(name, rules, seed, every):
    """Some of a random game's turns: the table, and a seat that may act."""
    table, rng = paipu.Table(name, rules=rules, seed=seed), random.Random(seed)
    while not table.over:
        seat = rng.choice(table.to_act)
        if rng.randrange(every) == 0:
            yield table, seat
        table.act(seat, rng.choice(table.legal(seat)))


def chance(number):
    return paipu.Chance(b"%d" % number)


@pytest.mark.parametrize(("name", "rules"), VARIATIONS)
def test_a_guess_looks_the_same_to_the_seat_and_plays_to_the_end(name, rules):
    game, rng, tried = paipu.game(name), random.Random(0), 0
    for seed in range(2):
        for table, seat in decisions(name, rules, seed, every=6):
            tried += 1
            state = game.sampler(table.view(seat), table.events_for(seat))(chance(tried))
            assert game.view(state, seat) == table.view(seat)
            assert game.legal(state, seat) == table.legal(seat)
            assert len(game.pieces(state)) == len(game.pieces(table.state))
            if name != "duel":  # whose decks are a secret
                assert sorted(game.pieces(state)) == sorted(game.pieces(table.state))
            while acting := game.to_act(state):
                action = rng.choice(game.legal(state, acting[0]))
                for event in game.decide(state, acting[0], action, chance(tried)):
                    state = game.apply(state, event)
    assert tried > 8


@pytest.mark.parametrize("name", GAMES)
def test_guesses_follow_the_chance_they_are_given(name):
    game, table = paipu.game(name), paipu.Table(name, seed=1)
    seat = table.to_act[0]
    guess = game.sampler(table.view(seat), table.events_for(seat))
    first, again, other = [game.view(guess(chance(n)), 1 - min(seat, 1)).hand for n in (1, 1, 2)]
    assert first == again != other
    with pytest.raises(paipu.PaipuError, match="seat's view"):
        game.sampler(table.view(None), table.events_for(None))


def test_a_guess_fills_in_a_concealed_kong_and_a_kong_that_may_be_robbed():
    concealed = play(arranged(["1111m456m789p23s7z", None], "7z", "9s"), "kong", "9s")
    game = paipu.game("mahjong")
    for table in (concealed, added_kong()):
        (seat,) = table.to_act
        for number in range(5):
            state = game.sampler(table.view(seat), table.events_for(seat))(chance(number))
            assert game.view(state, seat) == table.view(seat)
            assert game.legal(state, seat) == table.legal(seat)
            assert sorted(game.pieces(state)) == sorted(game.pieces(table.state))


def twins(name):
    """Two tables between which only what seat 0 cannot see has changed."""
    if name == "doudizhu":
        setup = {"hands": ["33455679TJJQKKA2B", None, None], "first": 0}
        return [paipu.Table(name, setup=setup, seed=seed) for seed in (1, 2)]
    if name == "mahjong":
        setup = {"hands": ["1347m2588p369s15z", None, None, None], "dealer": 0, "wall": "5m"}
        rules = {"flowers": False}
        return [paipu.Table(name, setup=setup, rules=rules, seed=seed) for seed in (1, 2)]
    cards = [{"name": f"c{n}", "attack": n, "health": 2, "cost": n % 2} for n in range(1, 11)]
    deck = [card["name"] for card in cards] * 3
    return [
        paipu.Table(
            name,
            rules={"pool": cards},
            options=[{"hero": "hunter", "deck": deck}, {"hero": "priest", "deck": other}],
            setup={"first": 0, "shuffle": False},
            seed=1,
        )
        for other in (deck, deck[::-1])
    ]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_choice_does_not_change_when_only_hidden_cards_do(name, seed):
    tables, choices = twins(name), []
    assert tables[0].view(0) == tables[1].view(0)
    assert tables[0].view(1).hand != tables[1].view(1).hand
    for table in tables:
        # So little effort leaves the choice to the guesses, where any leak would show.
        bot = paipu.bot(name, "search", seed, effort=4)
        for event in table.events_for(0):
            bot.observe(event)
        choices.append(bot.choose(table.view(0), table.legal(0)))
    assert len(tables[0].legal(0)) > 3 and choices[0] == choices[1]


@pytest.mark.parametrize("name", GAMES)
def test_nor_does_it_later_in_a_game(name):
    game, compared = paipu.game(name), 0
    for table, seat in decisions(name, {}, 3, every=20 if name == "mahjong" else 4):
        disguised = game.disguise_state(table.state, seat, chance(compared))
        choices = []
        for state in (table.state, disguised):
            bot = paipu.bot(name, "search", 1, effort=4)
            for event in table.events_for(seat):
                bot.observe(event)
            choices.append(bot.choose(game.view(state, seat), game.legal(state, seat)))
        assert choices[0] == choices[1] and choices[0] in table.legal(seat)
        compared += 1
    assert compared >= 3


@pytest.mark.parametrize(("name", "rules"), VARIATIONS)
def test_search_plays_legally_under_any_rules(name, rules):
    for table, seat in decisions(name, rules, 5, every=20 if name == "mahjong" else 5):
        # It is shown no events, as by a caller who has only a view.
        choice = paipu.bot(name, "search@3").choose(table.view(seat), table.legal(seat))
        assert choice in table.legal(seat)


DIGESTS = """
import paipu
for name, effort, moves in [("doudizhu", 20, 200), ("duel", 10, 200), ("mahjong", 8, 8)]:
    table = paipu.Table(name, seed=1)
    bots = [paipu.bot(name, "search", seat, effort=effort) for seat in range(table.seats)]
    for _ in range(moves):
        for seat in table.to_act[:1]:
            table.act(seat, bots[seat].choose(table.view(seat), table.legal(seat)))
    print(table.digest)
"""


def test_a_seed_gives_the_same_game_on_both_backends():
    compiled, pure = [
        run_python("-c", DIGESTS, pure=pure, env={"PYTHONHASHSEED": str(1 + pure)})
        for pure in (False, True)
    ]
    assert compiled == pure and len(pure.split()) == 3


def test_the_example_tree_search_uses_public_names_and_beats_random_play():
    example = ROOT / "examples" / "tree_search.py"
    assert "from paipu" not in example.read_text() and "import paipu." not in example.read_text()
    # A random player in its seat wins 4 of these.
    assert int(run_python(example, 8, 40).split()[4]) >= 6


@pytest.mark.parametrize("name", ["mahjong", "duel"])
def test_the_example_tree_search_plays_the_other_games_too(name):
    from examples.tree_search import TreeSearch

    for table, seat in decisions(name, {}, 1, every=25):
        bot = TreeSearch(1, iterations=3)
        for event in table.events_for(seat):
            bot.observe(event)
        assert bot.choose(table.view(seat), table.legal(seat)) in table.legal(seat)
