import collections
import itertools
import os
import random
from types import SimpleNamespace

import pytest

from paipu import PaipuError
from paipu.games.doudizhu import Card, classify, plays

DECK = "".join(rank * 4 for rank in "3456789TJQKA2") + "BR"
POSITIONS = int(os.environ.get("PAIPU_POSITIONS", "400"))


def texts(hand, over=None, **variant):
    return [str(play) for play in plays(hand, over, **variant)]


def test_a_deck_holds_27471_plays():
    assert collections.Counter(play.kind for play in plays(DECK)) == {
        "solo": 15,
        "pair": 13,
        "trio": 13,
        "trio with solo": 182,
        "trio with pair": 156,
        "chain": 36,
        "chain of pairs": 52,
        "plane": 45,
        "plane with solos": 21_822,
        "plane with pairs": 2_939,
        "four with two solos": 1_326,
        "four with two pairs": 858,
        "bomb": 13,
        "rocket": 1,
    }


@pytest.mark.parametrize(
    ("cards", "standard", "botzone"),
    [
        ("666777BR", None, "plane with solos"),
        ("3333BR", None, "four with two solos"),
        ("333BR", None, None),
        ("34445555", None, None),
        ("33344455", "plane with solos", None),
        ("333355", "four with two solos", None),
        ("333444555666", "plane", "plane"),
        ("333444555777", "plane with solos", None),
        ("QQQKKKAAA222", "plane with solos", None),
        ("3334445555", None, None),
        ("KKKAAA222", None, None),
        ("JQKA2", None, None),
        ("3456", None, None),
        ("3344", None, None),
        ("33334444", None, "space shuttle"),
        ("333344445678", None, "space shuttle with solos"),
        ("3333444455667788", None, "space shuttle with pairs"),
        ("AAAA2222", None, None),
        ("33445566778899TTJJQQKK", None, None),
    ],
)
def test_cards_have_one_reading_in_each_variant(cards, standard, botzone):
    kinds = [classify(cards, variant=variant) for variant in ("standard", "botzone")]
    assert [play and play.kind for play in kinds] == [standard, botzone]


@pytest.mark.parametrize("variant", ["standard", "botzone"])
@pytest.mark.parametrize("hand", ["3333444455566778", "QQQKKKAAAA2222BR"])
def test_classify_accepts_exactly_the_sets_that_plays_lists(hand, variant):
    choices = [[rank * n for n in range(hand.count(rank) + 1)] for rank in dict.fromkeys(hand)]
    subsets = map("".join, itertools.product(*choices))
    accepted = {cards for cards in subsets if classify(cards, variant=variant)}
    assert accepted == set(texts(hand, variant=variant))


def test_only_a_higher_card_beats_a_solo():
    assert texts("3789", "8") == ["9"]


def test_a_plane_is_ranked_by_its_body_not_its_kickers():
    assert texts("333444AA", "55566634") == []
    assert texts("34777888", "555666AA") == ["34777888"]


def test_a_chain_is_beaten_only_by_one_as_long():
    assert texts("456789", "34567") == ["45678", "56789"]


def test_bombs_beat_all_but_higher_bombs_and_the_rocket():
    assert texts("33339999BR", "2") == ["B", "R", "3333", "9999", "BR"]
    assert texts("33339999BR", "5555") == ["9999", "BR"]
    assert texts("2222", "BR") == []


def test_a_space_shuttle_is_no_bomb():
    assert "33334444" not in texts("33334444", "22", variant="botzone")
    assert texts("5555", "33334444", variant="botzone") == ["5555"]


def test_hands_may_be_given_as_parsed_values():
    assert plays([Card.S5, Card.H5], classify("44")) == (classify("55"),)
    assert plays(["♠5", "5"], ["4", "4"]) == (classify(["5", "5"]),) == (classify("55"),)


def test_anything_may_be_played_over_a_pass():
    assert plays("3455", over="pass") == plays("3455", over="不要") == plays("3455")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("33333",), "fewer of 3"),
        (("345", "34"), "is no play"),
        ((5,), "cards are text"),
        (([54],), "cards are text"),
        (([2**70],), "cards are text"),
        (([Card.S5, Card.S5],), "twice"),
    ],
)
def test_a_hand_that_cannot_be_is_refused(arguments, complaint):
    with pytest.raises(PaipuError, match=complaint):
        plays(*arguments)


def test_plays_agree_with_rlcard():
    judger = pytest.importorskip("rlcard.games.doudizhu.judger").DoudizhuJudger
    oracle = pytest.importorskip("rlcard.games.doudizhu.utils")
    cards = pytest.importorskip("rlcard.utils").init_54_deck()
    cards.sort(key=lambda card: DECK.index(oracle.cards2str([card])))
    luck = random.Random(1)

    def draw():
        low, reach = luck.randrange(54), luck.choice([24, 32, 54, 54])
        places = luck.sample(range(reach), luck.randint(1, 20))
        return [cards[place] for place in sorted((low + place) % 54 for place in places)]

    for _ in range(POSITIONS):
        held = draw()
        hand = oracle.cards2str(held)
        assert set(texts(hand)) == judger.playable_cards_from_hand(hand), hand
        over = luck.choice(texts(oracle.cards2str(draw())))
        seats = SimpleNamespace(current_hand=held), SimpleNamespace(played_cards=over)
        assert {"pass", *texts(hand, over)} == set(oracle.get_gt_cards(*seats)), (hand, over)
