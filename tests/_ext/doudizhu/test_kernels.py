import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.doudizhu import hands, plays
from paipu._ext.doudizhu.kinds import BOTZONE, STANDARD
from tests.support import pure_twin

pure_hands, pure_plays = pure_twin("doudizhu.hands"), pure_twin("doudizhu.plays")
DECK = tuple(range(54))
WHOLE_DECK = hands.counts_of(hands.mask_of(DECK))
OURS, TWIN = plays.Catalogue(int), pure_plays.Catalogue(int)

words = st.integers(0, 2**64 - 1)
variants = st.sampled_from([STANDARD, BOTZONE])
# A hand from a few neighbouring ranks is rich in planes and shuttles.
piles = st.builds(
    lambda low, cards: [(low + card) % 54 for card in cards],
    st.integers(0, 53),
    st.sets(st.integers(0, 53), max_size=20)
    | st.sets(st.integers(0, 27), min_size=12, max_size=22),
)
counts = piles.map(lambda cards: hands.counts_of(hands.mask_of(cards)))


@given(piles)
def test_indexing_and_sorting_equal_their_twins(cards):
    mask = hands.mask_of(cards)
    assert mask == pure_hands.mask_of(cards)
    assert hands.sorted_cards(mask, DECK) == tuple(sorted(cards, reverse=True))
    assert hands.size_of(mask) == len(cards)


@given(words, words)
def test_any_word_is_handled_as_the_twin_handles_it(mask, other):
    assert hands.counts_of(mask) == pure_hands.counts_of(mask)
    assert hands.size_of(mask) == pure_hands.size_of(mask)
    assert hands.take(mask, other) == pure_hands.take(mask, other)
    assert hands.sorted_cards(mask, DECK) == pure_hands.sorted_cards(mask, DECK)
    assert plays.classify(mask) == pure_plays.classify(mask)
    assert plays.beats(mask >> 32, other >> 32) == pure_plays.beats(mask >> 32, other >> 32)


@pytest.mark.parametrize("card", [-1, 54, 2**40])
def test_a_card_outside_the_deck_is_refused(card):
    with pytest.raises(ValueError, match="0 to 53"):
        hands.mask_of([card])


@settings(max_examples=150)
@given(counts, counts, variants, st.integers(0))
def test_generation_and_classification_equal_their_twins(hand, rival, variant, pick):
    led = OURS.plays(hand, 0, variant, None)
    assert led == TWIN.plays(hand, 0, variant, None)
    if led:
        assert (
            OURS.pick(hand, 0, variant, None, BotRandom(pick))
            == led[BotRandom(pick).below(len(led))]
        )
    assert list(map(plays.classify, (hand, *led))) == list(map(pure_plays.classify, (hand, *led)))
    if choices := OURS.plays(rival, 0, variant, None):
        over = plays.classify(choices[pick % len(choices)])
        beating = tuple(play for play in led if plays.beats(plays.classify(play), over))
        assert OURS.plays(hand, over, variant, "pass") == ("pass", *beating)
        assert TWIN.plays(hand, over, variant, "pass") == ("pass", *beating)
        asked = hand, over, variant, "pass"
        assert OURS.pick(*asked, BotRandom(pick)) == TWIN.pick(*asked, BotRandom(pick))


@given(counts, st.integers(0, 255), st.integers(0, 255), st.integers(0, 16))
def test_a_reading_that_no_play_has_is_handled_as_the_twin_handles_it(hand, top, length, kind):
    over = kind << 16 | length << 8 | top
    assert OURS.plays(hand, over, STANDARD, None) == TWIN.plays(hand, over, STANDARD, None)


@pytest.mark.parametrize(("hand", "over"), [(5, 0), (2 << 52, 0), (1 << 60, 0), (1, 17 << 16)])
def test_an_impossible_hand_or_kind_is_refused(hand, over):
    with pytest.raises(ValueError, match="no such"):
        OURS.plays(hand, over, STANDARD, None)


@pytest.mark.parametrize("variant", [STANDARD, BOTZONE])
def test_every_play_in_the_deck_is_listed_once_and_classified_as_one(variant):
    listed = OURS.plays(WHOLE_DECK, 0, variant, None)
    assert listed == TWIN.plays(WHOLE_DECK, 0, variant, None)
    assert len(set(listed)) == len(listed)
    assert all(plays.classify(play) >> 24 & variant for play in listed)


@given(words, words, variants)
def test_questions_about_masks_and_readings_equal_their_twins(mask, other, variant):
    assert hands.without(mask, other) == pure_hands.without(mask, other)
    reading = mask >> 32
    assert plays.is_allowed(reading, variant) is pure_plays.is_allowed(reading, variant)
    for name in ("is_bomb", "kind_of", "top_of"):
        assert getattr(plays, name)(reading) == getattr(pure_plays, name)(reading)


@given(piles, st.data())
def test_selected_cards_are_held_and_have_the_suits_asked_for(held, data):
    cards = data.draw(st.lists(st.sampled_from(held), unique=True)) if held else []
    suited = cards[: data.draw(st.integers(0, len(cards)))]
    hand, wanted = hands.mask_of(held), hands.counts_of(hands.mask_of(cards))
    selected = hands.select(hand, wanted, suited)
    assert selected == pure_hands.select(hand, wanted, suited)
    assert hands.counts_of(selected) == wanted
    assert hands.without(selected, hand) == hands.without(hands.mask_of(suited), selected) == 0


@given(
    words,
    counts | st.integers() | st.sampled_from([None, True, 1.0, "1", 2**60, 2**63]),
    piles.map(lambda cards: tuple(cards[:2])) | st.sampled_from([None, 1, "3", (54,), (1.0,)]),
)
def test_any_values_are_selected_as_the_twin_selects_them(hand, wanted, suited):
    assert hands.select(hand, wanted, suited) == pure_hands.select(hand, wanted, suited)
