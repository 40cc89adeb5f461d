import enum

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu import Event
from paipu._ext.core.event_writer import write_events
from paipu.pieces.cards import Card
from tests.support import pure_twin

twin = pure_twin("core.event_writer").write_events


class Bare(Event, tag=-32, frozen=True):
    pass


class Pair(Event, tag=127, frozen=True):
    zebra: object  # slots lie in the order of their names, and fields do not
    ant: object


class Heir(Pair, tag=3, frozen=True):
    more: object = 0


class HighTag(Pair, tag=128, frozen=True):
    pass


class Trimmed(Heir, tag="trimmed", frozen=True, omit_defaults=True):
    pass


class Mapped(msgspec.Struct, frozen=True):
    zebra: object
    ant: object


class Untagged(Mapped, frozen=True, array_like=True):
    pass


class Large(enum.IntEnum):
    LOW, HIGH = -1, 200


class Renumbered(enum.IntEnum):
    def __new__(cls, number):
        member = int.__new__(cls, number)
        member._value_ = number + 1
        return member

    ONE = 1


Wide = msgspec.defstruct("Wide", [f"f{n}" for n in range(15)], bases=(Event,), tag=9, frozen=True)
leaves = (
    st.integers(-200, 300)
    | st.integers(-(2**63), 2**64 - 1)
    | st.sampled_from([None, True, False, 1.5, Bare(), *Card, *Large, *Renumbered])
    | st.text(max_size=40)
    | st.binary(max_size=40)
)
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=20).map(tuple)
        | st.lists(inner, max_size=3)
        | inner.map(lambda value: Wide(*[value] * 15))
        | st.builds(Untagged, inner, inner)
        | st.one_of([st.builds(k, inner, inner) for k in (Pair, Heir, HighTag, Trimmed, Mapped)])
    ),
)


@given(st.lists(values, max_size=20), st.integers(0, 3))
def test_events_are_written_as_the_twin_writes_them(events, start):
    assert write_events(events, start) == write_events(tuple(events), start) == twin(events, start)


@pytest.mark.parametrize("size", [15, 16, 2047, 2048, 2049, 65535, 65536])
def test_long_rows_are_written_as_the_twin_writes_them(size):
    events = [Pair((7,) * size, "x" * size), *[Pair(1, Card.R)] * size]
    assert write_events(events, 0) == twin(events, 0)


def test_a_card_that_recurs_is_written_as_the_twin_writes_it():
    cards = [Untagged("卡" * (n % 14), (n, Untagged(n, ""))) for n in range(200)]
    events = [Pair(cards[n * n % 200], cards[n % 7]) for n in range(1000)]
    assert write_events(events, 0) == twin(events, 0)


def test_events_that_games_share_are_written_as_the_twin_writes_them():
    for first in range(3):  # new events, at the addresses of those just let go
        events = [Pair(n % 128, (n // 128, Card.R, first)[: n % 4]) for n in range(first, 6000)] * 2
        assert write_events(events, 0) == twin(events, 0)


def test_an_event_that_holds_a_list_is_written_as_it_now_is():
    inner = Untagged([], 1)
    events = [Pair(inner, "a long one"), Pair(inner, 1), Pair(inner.zebra, 1)] * 2
    write_events(events, 0)
    inner.zebra.append(1)
    assert write_events(events, 0) == twin(events, 0)


def test_deep_nesting_is_written_as_the_twin_writes_it():
    event = Bare()
    for _ in range(30):
        event = Pair((event,), 1)
    assert write_events([event], 0) == twin([event], 0)


def test_what_msgpack_cannot_hold_is_refused():
    class Number(int):
        pass

    for write in (write_events, twin):
        for value in (Number(1), object(), 2**64):
            with pytest.raises((TypeError, OverflowError)):
                write([Pair(1, value)], 0)
