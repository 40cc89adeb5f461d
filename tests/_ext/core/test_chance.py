import collections
import hashlib
import itertools
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu import PaipuError
from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from tests.support import pure_twin

PureChance, PureBotRandom = pure_twin("core.chance").Chance, pure_twin("core.bot_random").BotRandom
bounds = st.lists(st.integers(1, 300) | st.integers(1, 2**32), max_size=200)


@given(st.binary(max_size=600), st.integers(0, 2**32 - 1), st.integers(0, 400), bounds)
def test_chance_equals_its_twin(key, index, size, bounds):
    ours, twin = Chance(key, index), PureChance(key, index)
    assert ours.shuffle(range(size)) == twin.shuffle(range(size))
    assert [ours.below(bound) for bound in bounds] == [twin.below(bound) for bound in bounds]


@given(st.integers(-(2**70), 2**70), st.integers(0, 200), bounds)
def test_dice_equal_their_twin(seed, size, bounds):
    ours, twin = BotRandom(seed), PureBotRandom(seed)
    assert ours.shuffle(range(size)) == twin.shuffle(range(size))
    assert [ours.below(bound) for bound in bounds] == [twin.below(bound) for bound in bounds]


@pytest.mark.parametrize("size", [0, 1, 130, 131, 132, 133, 267, 268, 269, 500])
def test_the_stream_is_shake_256_of_key_and_number(size):
    key = bytes(n % 251 for n in range(size))
    chance = Chance(key, 258)
    drawn = bytes(chance.below(256) for _ in range(700))
    assert drawn == hashlib.shake_256(key + b"\0\0\1\2").digest(700)


def test_a_draw_that_would_favour_low_numbers_is_rejected():
    stream = hashlib.shake_256(b"key\0\0\0\0").digest(400)
    chance = Chance(b"key")
    assert [chance.below(129) for _ in range(100)] == [byte for byte in stream if byte < 129][:100]


def test_every_order_of_a_pile_is_about_as_likely():
    orders = collections.Counter(tuple(Chance(b"k", n).shuffle("abcd")) for n in range(12_000))
    assert set(orders) == set(itertools.permutations("abcd"))
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001


def test_a_shuffle_leaves_the_given_pile_alone():
    pile = list(range(20))
    assert sorted(Chance(b"k").shuffle(pile)) == pile == list(range(20))


@pytest.mark.parametrize("source", [Chance(b"k"), BotRandom(1)])
@pytest.mark.parametrize("bound", [0, -1, 2**32 + 1])
def test_an_impossible_bound_is_refused(source, bound):
    with pytest.raises(ValueError, match="bound"):
        source.below(bound)


def test_nothing_is_drawn_without_a_seed():
    assert not Chance(None).seeded
    with pytest.raises(PaipuError, match="no seed"):
        Chance(None).shuffle("ab")


def test_a_stream_is_shake_256_for_keys_of_every_length():
    for size in range(300):
        key = bytes(range(256))[::-1] * 2
        chance = Chance(key[:size], 0x01020304)
        expected = hashlib.shake_256(key[:size] + bytes([1, 2, 3, 4])).digest(300)
        assert bytes(chance.below(256) for _ in range(300)) == expected


@pytest.mark.parametrize("drawn", [0, 1, 136, 137])
def test_a_pickled_stream_goes_on_where_it_was(drawn):
    chance = Chance(b"key", 3)
    for _ in range(drawn):
        chance.below(256)
    assert pickle.loads(pickle.dumps(chance)).shuffle(range(200)) == chance.shuffle(range(200))
