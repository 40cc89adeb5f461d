"""The kernels, but for mahjong's, beside their pure twins. Each round is 2,000 calls."""

import random
from collections import deque
from importlib import import_module
from itertools import starmap

import pytest

import paipu
from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.kinds import STANDARD
from paipu.core.model.added_fields import array_plan
from paipu.core.model.events import shared
from paipu.core.storage.codec import _decoder, _encode_value
from paipu.games.doudizhu import Play, plays
from paipu.log.frames import pack_frame
from paipu.log.scanner import Frame
from paipu.pieces.cards.card import DECK
from tests.support import play_on, pure_twin

CALLS = 2000
LUCK = random.Random(0)
HANDS = [tuple(LUCK.sample(DECK, 20)) for _ in range(CALLS)]
FORMS = pytest.mark.parametrize("form", ["compiled", "pure twin"])


def kernel(name, form):
    return pure_twin(name) if form == "pure twin" else import_module(f"paipu._ext.{name}")


def call_each(function, calls):
    deque(starmap(function, calls), maxlen=0)


@pytest.mark.parametrize("form", ["compiled", "pure twin", "random.shuffle"])
def test_shuffle(benchmark, form):
    """Ours starts a new SHAKE-256 stream for each deck, as a game does."""
    benchmark.group = "shuffle 54 cards"
    deck = list(DECK)
    if form == "random.shuffle":
        benchmark(call_each, random.shuffle, [(deck,)] * CALLS)
        return
    chance, key = kernel("core.chance", form), bytes(58)
    stream = chance.Chance(key)

    def shuffle_each():
        for number in range(CALLS):
            stream._restart(number)
            stream.shuffle(deck)

    benchmark(shuffle_each)


@FORMS
def test_index(benchmark, form):
    benchmark.group = "index and count 20 cards"
    hands = kernel("doudizhu.hands", form)
    benchmark(lambda: deque(map(hands.counts_of, map(hands.mask_of, HANDS)), maxlen=0))


@FORMS
def test_sort(benchmark, form):
    benchmark.group = "sort 20 cards"
    calls = [(mask_of(hand), DECK) for hand in HANDS]
    benchmark(call_each, kernel("doudizhu.hands", form).sorted_cards, calls)


@FORMS
def test_classify(benchmark, form):
    benchmark.group = "classify a play"
    choose = random.Random(0).choice
    calls = [(choose(plays(hand)).counts,) for hand in HANDS]
    benchmark(call_each, kernel("doudizhu.plays", form).classify, calls)


@FORMS
def test_generate(benchmark, form):
    benchmark.group = "list the plays of 20 cards"
    calls = [(counts_of(mask_of(hand)), 0, STANDARD, None) for hand in HANDS]
    benchmark(call_each, kernel("doudizhu.plays", form).Catalogue(int).plays, calls)


@FORMS
def test_generate_wild(benchmark, form):
    """Each round is ten hands, of about 10,000 plays each. Both forms make every `Play`."""
    benchmark.group = "list the plays of 20 cards, four of them wild"
    module = kernel("doudizhu.wild", form)
    if form == "pure twin":  # as it runs on the pure backend, with no kernel under it
        plain = pure_twin("doudizhu.plays")
        module._PLAIN, module.is_bomb = plain.Catalogue(int), plain.is_bomb
    luck, calls = random.Random(0), []
    for rank in range(10):
        wild = [card for card in DECK if card // 4 == rank]
        hand = wild + luck.sample([card for card in DECK if card not in wild], 16)
        calls.append((counts_of(mask_of(hand)), rank, 0, STANDARD, None))
    benchmark(call_each, module.WildCatalogue(Play).plays, calls)


@pytest.fixture(scope="module")
def records():
    return [play_on(paipu.Table("doudizhu", seed=n), n).record() for n in range(CALLS)]


@FORMS
def test_hash(benchmark, form):
    """The twin is hashlib, so is in C too."""
    benchmark.group = "hash a seed"
    benchmark(call_each, kernel("core.hashes", form).hash_of, [(bytes(52),)] * CALLS)


@FORMS
def test_read_frames(benchmark, form):
    benchmark.group = "read a frame of one move"
    frames = pack_frame(b"\x92\x02\x00", 1) * CALLS
    benchmark(kernel("core.frames", form).sound_frames, frames, 0, 0, len(frames), Frame)


@FORMS
def test_decode_events(benchmark, form, records):
    """Both decode with msgspec; the kernel remembers the short events."""
    benchmark.group = "decode a game's events"
    game = paipu.game("doudizhu")
    decoder = kernel("core.event_decoder", form).EventDecoder(
        _decoder(game).decode, game._paipu_dispatch.named_by, shared
    )
    benchmark(call_each, decoder.read, [(r._stored, len(r.events)) for r in records])


@FORMS
def test_encode_events(benchmark, form):
    """Each round is 200 duels, whose cards have `Added` fields to leave out."""
    benchmark.group = "encode a duel's events"
    encoder = kernel("core.event_encoder", form).EventEncoder(array_plan, _encode_value)
    games = [(play_on(paipu.Table("duel", seed=n), n).events,) for n in range(200)]
    benchmark(call_each, encoder.encode, games)
