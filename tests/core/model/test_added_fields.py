"""A game gains an option or a field, and its old seeds keep their ids and bytes."""

import dataclasses
from typing import Final, Generic, TypeVar

import msgspec
import pytest

import paipu
from paipu import Added
from paipu.core.loading.registry import installed
from paipu.core.model.added_fields import without_added_defaults
from paipu.games.doudizhu import DouDizhu, Passed
from tests.support import play_on

T = TypeVar("T")


class Rules(DouDizhu.rules_type, frozen=True):
    knocking: Added[bool] = False


class Setup(DouDizhu.setup_type, frozen=True):
    note: Added[str | None] = None


class Knocked(Passed, tag=2, frozen=True):
    loudly: Added[bool] = False


class Knocking(DouDizhu):
    rules_type, setup_type = Rules, Setup
    event_types = tuple(Knocked if kind is Passed else kind for kind in DouDizhu.event_types)

    def decide(self, state, seat, action, chance):
        first, *rest = super().decide(state, seat, action, chance)
        return [Knocked(seat, state.rules.knocking) if type(first) is Passed else first, *rest]

    def apply(self, state, event):
        return super().apply(state, plain(event))

    def action_of(self, events):
        return super().action_of([plain(events[0])])


def plain(event):
    return Passed(event.seat) if type(event) is Knocked else event


def played(game, **terms):
    return play_on(paipu.Table(game, seed=7, **terms)).record()


@pytest.mark.parametrize(
    "terms", [{}, {"rules": {"landlord": "random"}}, {"setup": {"kitty": "345"}}]
)
def test_at_their_defaults_added_fields_change_no_id_and_no_byte(terms):
    old = played("doudizhu", **terms)
    spelled_out = {**terms, "rules": {**terms.get("rules", {}), "knocking": False}}
    assert (
        bytes(played(Knocking(), **terms)) == bytes(played(Knocking(), **spelled_out)) == bytes(old)
    )
    with installed(Knocking()):
        (read,) = paipu.read(bytes(old))
        assert (read.id, read.rules.knocking) == (old.id, False)
        assert paipu.audit(read).ok


def test_an_added_field_that_is_used_is_stored():
    record = played(Knocking(), rules={"knocking": True})
    assert record.id != played("doudizhu").id
    with installed(Knocking()):
        (read,) = paipu.read(bytes(record))
        assert read.rules.knocking
        assert {event.loudly for event in read.events if type(event) is Knocked} == {True}
        assert paipu.audit(read).ok


class Card(msgspec.Struct, frozen=True, array_like=True):
    name: str
    cost: int = 0
    text: Added[str] = ""
    rarity: Added[int] | None = 0


class Drawn(paipu.Event, tag=1):
    cards: tuple[Card | None, ...]
    then: "Drawn | None" = None


@pytest.mark.parametrize(
    ("card", "stored"),
    [
        (Card("a"), ["a", 0]),
        (Card("a", text="b"), ["a", 0, "b"]),
        (Card("a", rarity=1), ["a", 0, "", 1]),
        (Card("a", rarity=False), ["a", 0, "", False]),
    ],
)
def test_a_struct_within_an_event_loses_only_its_last_added_defaults(card, stored):
    assert without_added_defaults(Drawn((card, None))) == [1, [stored, None], None]


class Sparse(paipu.Settings, omit_defaults=True):
    old: int = 1
    unset: int | msgspec.UnsetType = msgspec.UNSET
    new: Added[int] = 1


class Box(msgspec.Struct, Generic[T], frozen=True, array_like=True):
    item: T
    new: Final[Added[int]] = 0


class Boxed(paipu.Event, tag=2):
    boxes: frozenset[Box[int]]


def test_what_msgspec_omits_stays_out():
    assert without_added_defaults(Sparse()) == {}
    assert without_added_defaults(Sparse(old=2, unset=3)) == {"old": 2, "unset": 3}


def test_an_added_field_is_found_in_a_set_of_generic_structs():
    assert without_added_defaults(Boxed(frozenset([Box(7)]))) == [2, [[7]]]


@dataclasses.dataclass(frozen=True)
class Plain:
    card: Card


def event_with(hint, default):
    return {
        "event_types": [msgspec.defstruct("E", [("new", hint, default)], bases=(Noted,), tag=9)]
    }


class Noted(paipu.Event, tag=8):
    pass


class Required(paipu.Settings):
    new: Added[bool]


class Misplaced(paipu.Event, tag=9):
    new: Added[int] = 0
    old: int = 0


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"rules_type": Required}, "Required.new is Added, so it needs a default"),
        ({"event_types": [Misplaced]}, "Misplaced.old follows an Added field"),
        (event_with(Added[float], 0), "E.new is Added, so its default must be 0.0, not 0"),
        (event_with(Added[list[int]], ()), r"its default must be \[\], not \(\)"),
        (event_with(Added[int], None), "its default must fit its type"),
        (event_with(tuple[Added[int], ...], ()), "E.new: Added must be the whole type"),
        (event_with(Plain | None, None), "Plain holds an Added field, so it must be a struct"),
    ],
)
def test_a_misplaced_added_field_is_named(attributes, message):
    with pytest.raises(paipu.PaipuError, match=message):
        paipu.game(type("Wrong", (DouDizhu,), attributes)())
