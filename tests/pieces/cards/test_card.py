import pytest

import paipu
from paipu.games import doudizhu, mahjong
from paipu.kit import Card, Hand, Meld, Tile


def test_the_kit_has_the_pieces_that_the_games_use():
    assert (Card, Tile, Meld, Hand) == (doudizhu.Card, mahjong.Tile, mahjong.Meld, mahjong.Hand)


def test_every_card_is_read_from_its_text_and_its_name():
    assert [Card.parse(str(card)) for card in Card] == list(Card)
    assert [Card.parse(card.name) for card in Card] == list(Card)


@pytest.mark.parametrize("text", ["♥10", "10♥", "10h", "Th", "H 10", "红桃10", "♥️１０", "♡T"])
def test_a_card_is_read_as_people_write_it(text):
    assert Card.parse(text) is Card.HT


@pytest.mark.parametrize("text", ["", "A", "♠", "♠B", "♠A♠K", "1s", None])
def test_what_is_no_card_is_an_unreadable_action(text):
    with pytest.raises(paipu.IllegalAction, match="a suit and a rank") as refusal:
        Card.parse(text)
    assert refusal.value.code == "unreadable_action"
