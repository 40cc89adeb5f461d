import pytest

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.doudizhu.hands import counts_of
from paipu.games.doudizhu.bots.guessing.clues import Passing, Playing
from paipu.games.doudizhu.bots.guessing.evidence import clues_by_seat
from paipu.games.doudizhu.bots.guessing.likely_hands import LikelyHands
from paipu.games.doudizhu.bots.sampling import Unseen
from paipu.games.doudizhu.counts import counts_in, ranks_text
from paipu.pieces.cards.card import RANKS
from tests.games.doudizhu.rules.test_rules import after

EVERY_RANK = counts_in(RANKS)
SETUP = {"hands": ["334455667788 99 TT J", None, None], "kitty": "JQQ", "first": 1}


def guesses(table, seat, count):
    view = table.view(seat)
    likely = LikelyHands(Unseen(view), clues_by_seat(view, table.events_for(seat)), BotRandom(1))
    return [likely.guess() for _ in range(count)]


def high_cards(piles, seat):
    return sum(rank in "2BR" for guess in piles for rank in ranks_text(guess[seat]))


@pytest.mark.parametrize(
    ("moves", "rules"), [("pass,bid 3", {}), ("pass,call,pass", {"landlord": "rob"})]
)
def test_the_bolder_seat_is_guessed_to_hold_more_high_cards(moves, rules):
    piles = guesses(after(moves, SETUP, **rules), 0, 60)
    assert high_cards(piles, 2) > 1.5 * high_cards(piles, 1)


def test_a_pass_on_a_rival_suggests_nothing_loose_that_beats_it():
    clue = Passing(0, EVERY_RANK, counts_in("9"), False)
    loose, split, none = [clue.surprise(counts_in(hand)) for hand in ("3K", "3KK", "38")]
    assert loose > split > none == 0
    assert Passing(0, EVERY_RANK, counts_in("9"), True).surprise(counts_in("3K")) == 0


def test_a_pass_says_nothing_of_wild_cards():
    clue = Passing(0, EVERY_RANK - counts_in("K"), counts_in("9"), False)
    assert clue.surprise(counts_in("3K")) == 0


def test_a_solo_suggests_that_it_was_the_lowest_loose_one():
    clue = Playing(counts_in("7"), EVERY_RANK, 0, counts_in("7"))
    split, lower, higher = [clue.surprise(counts_in(rest)) for rest in ("7K", "3K", "9K")]
    assert split > lower > higher == 0


def test_every_guess_has_the_unseen_cards_and_leaves_the_landlord_its_kitty():
    table = after("pass,bid 3", SETUP)
    hands = list(map(counts_of, table.state.hands))
    for guess in guesses(table, 0, 10):
        assert guess[0] == hands[0] and sum(guess) == sum(hands)
        assert len(ranks_text(guess[2])) == 20 and "JQQ" in ranks_text(guess[2])


def test_a_shown_hand_leaves_nothing_to_guess():
    table = after("pass,bid 3,show", SETUP, showing=True)
    assert guesses(table, 0, 1) == [[*map(counts_of, table.state.hands), 0]]


def test_events_that_do_not_lead_up_to_the_view_give_no_clues():
    table = after("bid 3,3,4")
    assert any(clues_by_seat(table.view(2), table.events_for(2)))
    for events in ((), table.events_for(2)[:-1]):
        assert not any(clues_by_seat(table.view(2), events))
