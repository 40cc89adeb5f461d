import msgpack
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu._ext.core.event_decoder import EventDecoder, first_event
from paipu._ext.core.memo import Memo
from tests.support import pure_twin

decode = msgspec.msgpack.Decoder(tuple).decode
OURS, TWIN = (
    kind(decode, repr, lambda value: value)
    for kind in (EventDecoder, pure_twin("core.event_decoder").EventDecoder)
)

extensions = st.builds(msgpack.ExtType, st.integers(0, 9), st.binary(max_size=17))
scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats(allow_nan=False)
values = st.recursive(
    scalars | st.text() | st.binary() | extensions | st.sampled_from(["x" * 300, bytes(300)]),
    lambda inner: st.lists(inner, max_size=20) | st.dictionaries(st.text(max_size=2), inner),
)


def outcome(decoder, stored, count):
    try:
        events, _ = decoder.read(stored, count)
    except ValueError:
        return None
    return msgspec.msgpack.encode(events)


@given(st.lists(st.lists(values, max_size=3), max_size=6))
def test_sound_events_are_read_as_the_twin_reads_them(events):
    stored = b"".join(map(msgpack.packb, events))
    assert outcome(OURS, stored, len(events)) == outcome(TWIN, stored, len(events)) is not None


@given(st.lists(st.lists(values, max_size=3), max_size=4), st.data())
def test_broken_events_are_refused_as_the_twin_refuses_them(events, data):
    stored = bytearray(
        b"".join(map(msgpack.packb, events)) + data.draw(st.binary(min_size=1, max_size=3))
    )
    stored[data.draw(st.integers(0, len(stored) - 1))] = data.draw(st.integers(0x80, 0xDF))
    for cut in range(0, len(stored) + 1, 1 + len(stored) // 30):
        for count in range(-1, len(events) + 2):
            broken = bytes(stored[:cut])
            assert outcome(OURS, broken, count) == outcome(TWIN, broken, count)


@given(values, st.binary(max_size=9))
def test_the_first_event_is_found_as_the_twin_finds_it(value, rest):
    packed = msgpack.packb(value)
    for first in (first_event, pure_twin("core.event_decoder").first_event):
        assert first(packed + rest) == packed
        with pytest.raises(ValueError, match="cut short"):
            first(packed[:-1])


def test_a_nil_among_the_events_keeps_its_place():
    events = [None, [0.5], None, [1]]
    assert outcome(OURS, b"".join(map(msgpack.packb, events)), 4) == msgpack.packb(events)


def test_more_short_events_than_are_remembered_are_all_read_and_named():
    events = tuple([number] for number in range(40_000))
    for _ in range(2):
        read = OURS.read(b"".join(map(msgpack.packb, events)), len(events))
        assert read == (events, tuple(map(repr, events)))


@given(st.lists(st.integers(0, 2**64 - 1) | st.integers(0, 9), max_size=600))
def test_a_memo_makes_each_value_once_as_its_twin_does(words):
    for kind in (Memo, pure_twin("core.memo").Memo):
        made = []
        memo = kind(lambda word, made=made: made.append(word) or [word])
        first = [memo.get(word) for word in words]
        assert first == [[word] for word in words]
        assert all(memo.get(word) is value for word, value in zip(words, first, strict=True))
        assert made == list(dict.fromkeys(words))
