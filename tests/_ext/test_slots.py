"""Compiled code remembers where a class keeps a field, and must still read what Python would."""

from pathlib import Path

import pytest

import paipu
from paipu.core.model import fairness
from paipu.core.model.fairness import deal_grade


def opening(**members):
    """An instance of a new class, with the fields that `deal_grade` reads in slots."""
    fields = {"setup": None, "forks": (), "seed": b"seed", "origin": "given"}
    slots = [name for name in fields if name not in members]
    made = type("Opening", (), {"__slots__": slots, **members})()
    for name in slots:
        setattr(made, name, fields[name])
    return made


def grades(opened):
    return {deal_grade(opened) for _ in range(3)}


@pytest.mark.skipif(paipu.BACKEND == "pure", reason="nothing is compiled")
def test_the_build_sends_look_ups_to_the_remembered_slots():
    """A new Cython could word them so that setup.py misses them."""
    assert b"known_slots" in Path(fairness.__file__).read_bytes()


def test_a_changed_or_deleted_field_is_seen():
    opened = opening()
    assert grades(opened) == {"reproducible"}
    opened.origin = "drawn"
    assert grades(opened) == {"consistent"}
    del opened.origin
    with pytest.raises(AttributeError, match="origin"):
        deal_grade(opened)


@pytest.mark.parametrize("changed", ["the class", "its base"])
def test_a_property_that_takes_a_fields_place_later_is_called(changed):
    base = type(opening())
    opened = type("Derived", (base,), {"__slots__": ()})()
    opened.setup, opened.forks, opened.seed, opened.origin = None, (), b"seed", "given"
    assert grades(opened) == {"reproducible"}
    (base if changed == "its base" else type(opened)).origin = property(lambda _: "drawn")
    assert grades(opened) == {"consistent"}


def test_a_class_with_its_own_look_up_is_asked():
    assert grades(opening(__getattribute__=lambda *_: "anything")) == {"arranged"}


def test_a_field_borrowed_from_another_class_is_refused():
    opened = opening(origin=type(opening()).origin)
    for _ in range(3):
        with pytest.raises(TypeError, match="doesn't apply"):
            deal_grade(opened)


def test_more_classes_than_are_remembered_are_each_read_from_their_own_places():
    many = [opening(**({"forks": ()} if number % 2 else {})) for number in range(600)]
    assert {grade for opened in many * 2 for grade in grades(opened)} == {"reproducible"}
