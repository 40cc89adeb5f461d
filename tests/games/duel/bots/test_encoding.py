import random

import paipu
from paipu.games.duel import Rules
from tests.games.duel.duels import FOX, duel, minion_with, play, spell

GAME = paipu.game("duel")


def test_effects_keep_the_plain_numbers_and_layout():
    plain, more = GAME.encoder(Rules()), GAME.encoder(Rules("classic"))
    assert (len(plain.actions), plain.size) == (155, 237)
    assert more.actions[:155] == plain.actions
    assert plain.layout.items() <= more.layout.items()
    assert {n: str(more.actions[n]) for n in (155, 156, 324, 325, 1444, 1445, 1460)} == {
        155: "cast 1",
        156: "cast 1 on my hero",
        324: "cast 10 on enemy 7",
        325: "summon 1 at 1 on my hero",
        1444: "summon 10 at 7 on enemy 7",
        1445: "keep",
        1460: "swap 1 2 3 4",
    }


def test_legal_actions_are_numbered_in_rising_order():
    rules = {"pool": "classic", "coin": True, "mulligan": True}
    table, luck = paipu.Table("duel", rules=rules, seed=1), random.Random(1)
    encoder = GAME.encoder(table.rules)
    while not table.over:
        seat = table.to_act[0]
        numbers = encoder.numbers(table.legal(seat))
        assert numbers == sorted(set(numbers))
        assert len(encoder.encode(table.view(seat))) == encoder.size
        table.act(seat, encoder.actions[luck.choice(numbers)])


def test_an_observation_knows_each_card_by_its_place_in_the_pool():
    table = duel([minion_with("deathrattle: draw 1"), spell("draw 1"), FOX])
    play(table, "summon 1")
    encoder = GAME.encoder(table.rules)
    mine, theirs = (encoder.encode(table.view(seat)) for seat in (0, 1))
    assert list(mine[encoder.layout["hand_cards"]][:6]) == [0, 2, 1, 0, 3, 0]
    assert list(theirs[encoder.layout["enemy_cards"]][:4]) == [0, 1, 1, 0]
    assert [cells[encoder.layout["first"]] for cells in (mine, theirs)] == [b"\1", b"\0"]
