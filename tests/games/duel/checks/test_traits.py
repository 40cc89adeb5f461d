"""What a duel tells `paipu stats` about each seat."""

import paipu
from paipu.games.duel import READY_DECKS, STARTER
from tests.games.duel.duels import names

GAME = paipu.game("duel")
TEN = names(STARTER[:10])


def traits(rules=None, options=None, moves=()):
    setup = {"first": 1, "shuffle": False}
    table = paipu.Table("duel", rules=rules, options=options, setup=setup, seed=1)
    for seat, move in enumerate(moves):
        table.act(seat, move)
    return GAME.traits(table.rules, table.events)


def test_neither_a_swapped_card_nor_the_coin_counts_as_drawn():
    options = [{"hero": "priest", "deck": TEN * 3}] * 2
    second, first = traits({"mulligan": True, "coin": True}, options, ["swap 1 3", "keep"])
    assert second["card drawn"] == [TEN[1], *TEN[3:6]]
    assert first["card drawn"] == TEN[:4]
    assert (first["first turn"], second["first turn"]) == (["first"], ["second"])


def test_a_decks_label_depends_on_its_cards_and_not_on_their_order():
    def labels(one, other, pool="classic"):
        return [seat["deck"][0] for seat in traits({"pool": pool}, [one, other])]

    assert len(set(labels({"deck": TEN * 3}, {"deck": sorted(TEN * 3)}))) == 1
    assert len(set(labels({"deck": TEN * 3}, {"deck": [*(TEN * 3)[1:], STARTER[10].name]}))) == 2
    borrowed = {"hero": "priest", "deck": READY_DECKS["hunter"]}
    assert labels({"hero": "hunter"}, borrowed) == ["hunter's deck"] * 2
    assert labels({"deck": "random"}, None)[0] == "random deck"
    assert labels({"hero": "hunter"}, None, "starter") == ["random deck"] * 2


def test_the_cards_of_a_random_pool_are_not_listed():
    assert [seat["card drawn"] for seat in traits({"pool": "random"})] == [[], []]
