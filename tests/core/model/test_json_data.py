"""Values as JSON."""

from dataclasses import make_dataclass
from typing import NamedTuple

import msgspec
import pytest

import paipu
from paipu.games.doudizhu import Bid, Card

NAMES = ["hand", "last", "secret"]
VALUES = frozenset([Card.R, Card.B]), Bid(3), b"\xff"


@pytest.mark.parametrize("kind", [msgspec.defstruct("View", NAMES), make_dataclass("View", NAMES)])
def test_cards_actions_and_bytes_are_written_alike_in_any_kind_of_view(kind):
    assert paipu.to_json(kind(*VALUES)) == '{"hand":["B","R"],"last":"bid 3","secret":"ff"}'


def test_a_named_tuple_is_a_list():
    kind = NamedTuple("View", [(name, object) for name in NAMES])
    assert paipu.to_json(kind(*VALUES)) == '[["B","R"],"bid 3","ff"]'
