import itertools
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.doudizhu import hands, plays, wild
from paipu._ext.doudizhu.kinds import BOTZONE, STANDARD
from tests.support import pure_twin

twin = pure_twin("doudizhu.wild")


def pair(counts, wild):
    return counts, wild


OURS, TWIN = wild.WildCatalogue(pair), twin.WildCatalogue(pair)
words = st.integers(0, 2**64 - 1)
ranks = st.integers(0, 12)
variants = st.sampled_from([STANDARD, BOTZONE])


def packed(ranks):
    return sum(1 << 4 * rank for rank in ranks)


def seeded_hand(seed, size, wild_cards):
    """The natural cards' ranks, and the wild rank. Every other hand is rich in planes."""
    luck = random.Random(seed)
    deck = [rank for rank in range(13) for _ in range(4)] + [13, 14]
    low = luck.randrange(8)
    deck = deck if seed % 2 else [rank for rank in deck if low <= rank < low + 6 or rank > 12]
    rank = luck.randrange(13)
    return luck.sample([each for each in deck if each != rank], size - wild_cards), rank


def every_play(natural, wild_cards, rank, variant):
    """Takes any natural cards, and tries every rank for every wild card."""
    held, found = Counter(natural), set()
    stand_ins = [
        (packed(chosen), packed(each for each in chosen if each != rank))
        for used in range(wild_cards + 1)
        for chosen in itertools.combinations_with_replacement(range(13), used)
    ]
    for copies in itertools.product(*[range(count + 1) for count in held.values()]):
        taken = sum(count << 4 * each for each, count in zip(held, copies, strict=True))
        for stood_for, filled in stand_ins:
            alone_but_not_themselves = filled and not taken
            is_play = plays.is_allowed(plays.classify(taken + stood_for), variant)
            if is_play and not alone_but_not_themselves:
                found.add((taken + stood_for, filled))
    return found


@pytest.mark.parametrize("wild_cards", range(5))
@pytest.mark.parametrize(("seed", "size"), [(0, 20), (1, 20), (2, 17), (3, 13), (4, 9), (5, 5)])
def test_the_list_equals_a_search_of_every_rank_for_every_wild_card(seed, size, wild_cards):
    size -= 5 * ((seed, wild_cards) == (1, 4))  # which alone would take ten seconds
    natural, rank = seeded_hand(seed + 10 * wild_cards, size, wild_cards)
    variant = BOTZONE if seed in (2, 3) else STANDARD
    listed = OURS.plays(packed(natural + [rank] * wild_cards), rank, 0, variant, None)
    assert len(set(listed)) == len(listed)
    assert set(listed) == every_play(natural, wild_cards, rank, variant)


@settings(max_examples=40)
@given(st.integers(0), st.integers(4, 20), st.integers(0, 4), variants, st.integers(0))
def test_listing_picking_and_classifying_equal_their_twins(seed, size, wild_cards, variant, pick):
    natural, rank = seeded_hand(seed, size, wild_cards)
    hand = packed(natural + [rank] * wild_cards)
    led = OURS.plays(hand, rank, 0, variant, None)
    assert led == TWIN.plays(hand, rank, 0, variant, None)
    for play in led[pick % 7 :: 7]:
        assert wild.classify_wild(*play, rank) == twin.classify_wild(*play, rank) != 0
        assert wild.cards_of(*play, rank) == twin.cards_of(*play, rank)
        assert not wild.lacking(wild.cards_of(*play, rank), hand)
    for beaten in (led[pick % len(led)], led[0], led[-1 - pick % min(len(led), 9)]):
        over = wild.classify_wild(*beaten, rank)
        higher = [play for play in led if plays.beats(wild.classify_wild(*play, rank), over)]
        assert OURS.plays(hand, rank, over, variant, "pass") == ("pass", *higher)
        assert TWIN.plays(hand, rank, over, variant, "pass") == ("pass", *higher)
        asked = hand, rank, over, variant, "pass", None
        assert OURS.pick(*asked, BotRandom(pick)) == TWIN.pick(*asked, BotRandom(pick))


@pytest.mark.parametrize("wild_cards", range(5))
@pytest.mark.parametrize(("seed", "size"), [(0, 20), (1, 20), (2, 6), (3, 4)])
def test_a_pick_is_the_play_at_that_place_in_the_list(seed, size, wild_cards):
    natural, rank = seeded_hand(seed, size, wild_cards)
    asked = packed(natural + [rank] * wild_cards), rank, 0, STANDARD, "first"
    listed = (*OURS.plays(*asked), "last")
    for luck in range(200 if wild.__file__ != twin.__file__ else 2):
        place = BotRandom(luck).below(len(listed))
        assert OURS.pick(*asked, "last", BotRandom(luck)) == listed[place]


@given(words, words, ranks, st.sets(st.integers(0, 53), max_size=6))
def test_any_word_is_handled_as_the_twin_handles_it(word, other, rank, cards):
    counts = hands.counts_of(hands.mask_of(cards))
    part = hands.counts_of(hands.mask_of(cards) & other)
    for asked in ((word, other), (counts, other), (counts, part), (4 << 4 * rank, part)):
        assert wild.lacking(*asked) == twin.lacking(*asked)
        assert wild.classify_wild(*asked, rank) == twin.classify_wild(*asked, rank)
        assert wild.cards_of(*asked, rank) == twin.cards_of(*asked, rank)
    assert wild.is_soft_bomb(word >> 32) == twin.is_soft_bomb(word >> 32)


@given(st.integers(0), st.integers(0, 255), st.integers(0, 255), st.integers(0, 16))
def test_a_reading_that_no_play_has_is_handled_as_the_twin_handles_it(seed, top, length, kind):
    natural, rank = seeded_hand(seed, 12, 0)
    hand, over = packed(natural + [rank] * (seed % 3)), kind << 16 | length % 14 << 8 | top
    assert OURS.plays(hand, rank, over, STANDARD, None) == TWIN.plays(
        hand, rank, over, STANDARD, None
    )


@pytest.mark.parametrize("catalogue", [OURS, TWIN], ids=["kernel", "twin"])
@pytest.mark.parametrize(
    ("hand", "rank", "over"),
    [
        (5, 0, 0),
        (5, 1, 0),
        (2 << 52, 0, 0),
        (1 << 60, 0, 0),
        (1, 0, 17 << 16),
        (1, 13, 0),
        (1, -1, 0),
    ],
)
def test_an_impossible_hand_rank_or_kind_is_refused(catalogue, hand, rank, over):
    with pytest.raises(ValueError, match=r"no such|from 0 to 12"):
        catalogue.plays(hand, rank, over, STANDARD, None)
