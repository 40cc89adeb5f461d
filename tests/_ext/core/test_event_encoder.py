"""The `event_encoder` kernel and its twin, against msgspec and `without_added_defaults`."""

from enum import IntEnum
from typing import Any

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import paipu
from paipu._ext.core import event_encoder
from paipu.core.model.added_fields import array_plan, without_added_defaults
from tests.support import pure_twin


class Piece(msgspec.Struct, frozen=True, array_like=True):
    name: Any
    size: paipu.Added[int] = 0
    note: paipu.Added[str] = ""


class Labelled(msgspec.Struct, frozen=True):
    size: paipu.Added[int] = 0


class Moved(paipu.Event, tag=200, frozen=True):
    piece: Any
    to: paipu.Added[int | None] = None


Rank = IntEnum("Rank", {"none": 0, "low": 3, "high": 200, "below": -5, "huge": 2**40})
Wide = msgspec.defstruct("Wide", [(f"f{n}", int, n) for n in range(20)], array_like=True)


def expected(value):
    return msgspec.msgpack.encode(without_added_defaults(value))


ENCODERS = [
    kernel.EventEncoder(array_plan, expected)
    for kernel in (event_encoder, pure_twin("core.event_encoder"))
]
BOTH = pytest.mark.parametrize("encoder", ENCODERS, ids=["", "twin"])
scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.integers(-40, 130)
scalars |= st.sampled_from(Rank)
sizes = st.sampled_from([0, False, 0.0, 1, 300])
values = st.recursive(
    scalars | st.text(max_size=40) | st.binary(max_size=4) | st.builds(Labelled, sizes),
    lambda inner: (
        st.builds(Piece, inner, sizes, st.sampled_from(["", "x"]))
        | st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
    ),
    max_leaves=6,
)


@BOTH
@given(st.lists(st.builds(Moved, values, st.none() | st.integers(0, 3)), max_size=5))
def test_it_writes_what_msgspec_would_without_the_added_defaults(encoder, events):
    for _ in range(2):  # the second time from what it has kept
        assert encoder.encode(events) == b"".join(map(expected, events))


@BOTH
@pytest.mark.parametrize(
    "value", [Wide(), *[(1,) * size for size in (15, 16, 300, 2**16)]], ids=type
)
def test_long_arrays_get_their_longer_heads(encoder, value):
    assert encoder.encode([Moved(value)]) == expected(Moved(value))


@BOTH
def test_each_number_and_text_gets_its_shortest_form(encoder):
    edges = [sign * 2**bits for sign in (1, -1) for bits in (5, 7, 8, 15, 16, 30, 31, 32, 62)]
    numbers = [edge + step for edge in edges for step in (-1, 0, 1)]
    texts = [letter * size for letter in ("x", "牌", b"x") for size in (10, 11, 31, 32, 255, 256)]
    events = [Moved(value) for value in (*numbers, *texts, tuple(numbers))]
    assert encoder.encode(events) == b"".join(map(expected, events))


@BOTH
def test_a_value_that_can_change_is_encoded_anew(encoder):
    event = Moved(Piece([1]))
    encoder.encode([event])
    event.piece.name.append(2)
    assert encoder.encode([event]) == expected(event)


@BOTH
def test_endless_nesting_is_an_error_and_no_crash(encoder):
    value = ()
    for _ in range(200_000):
        value = (value,)
    with pytest.raises(RecursionError):
        encoder.encode([Moved(value)])
