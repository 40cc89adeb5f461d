import pytest

from paipu.games.doudizhu import plays
from paipu.games.doudizhu.bots.house.wild_hand import at_best_ranks
from paipu.games.doudizhu.bots.house.wild_plays import winning_play, without_waste
from paipu.games.doudizhu.bots.house.wild_rollout import WildRollout
from paipu.games.doudizhu.counts import counts_in, ranks_text
from paipu.games.doudizhu.rules.options import VARIANTS
from paipu.pieces.cards.card import RANKS
from tests.games.doudizhu.bots.house.test_wagers import BOTS, choice
from tests.games.doudizhu.rules.test_rules import after

KING = RANKS.index("K")


@pytest.mark.parametrize(
    ("hand", "stands_for"),
    [("3467K", "34567"), ("357KK", "34567"), ("555K", "5555"), ("KK", "KK"), ("3KB", "33B")],
)
def test_wild_kings_go_where_they_make_a_hand_cheapest(hand, stands_for):
    assert ranks_text(at_best_ranks(counts_in(hand), KING)) == stands_for


def test_natural_cards_go_first_and_no_lead_has_a_wild_kicker():
    kept = set(map(str, without_waste(plays("34555K", wild="K"), counts_in("34555K"), KING)))
    assert {"555", "3555", "5555*5", "33*3", "K"} <= kept
    assert not {"555*5", "555K", "33555*3"} & kept


@pytest.mark.parametrize(
    ("hand", "out"), [("555K", "5555*5"), ("3555K", "33555*3"), ("35K", "None")]
)
def test_the_way_out_may_use_any_wild_card_and_is_a_bomb_if_it_can_be(hand, out):
    found = str(winning_play(plays(hand, wild="K"), counts_in(hand), KING))
    assert found == out


@pytest.mark.parametrize(("rival", "wins"), [("333K", True), ("4444", False)])
def test_in_a_rollout_a_soft_bomb_loses_to_a_natural_one(rival, wins):
    hands = counts_in("6AAAK"), counts_in(rival), counts_in("78")
    rollout = WildRollout(0, VARIANTS["standard"], 0, 0, 0, KING)
    bomb = counts_in("AAAA"), counts_in("A")
    assert (rollout.outcome_of(hands, bomb) > 0) == wins


@pytest.mark.parametrize("bot", BOTS)
def test_a_wild_card_completes_a_chain(bot):
    hands = ["34567 334455 JJJ QQQ", "5789 K TTT 222 BR AAA 2", None]
    table = after(
        "bid 3,34567", {"hands": hands, "kitty": "669", "first": 0, "wild_rank": "K"}, wild=True
    )
    assert choice(bot, table, 1) == "56789*6"
