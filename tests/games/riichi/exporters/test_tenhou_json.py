"""tenhou.net/6 JSON as Tenhou itself writes it."""

import json

import pytest

import paipu
from tests.games.riichi.importers.records import JSON, XML, public, read, real_match, sampled


def exported(record):
    (line,) = paipu.export(record, "tenhou").splitlines()
    return json.loads(line)


def with_yaku_sorted(hands):
    """Tenhou lists yaku in the order that it finds them, and we by their numbers."""
    for *parts, result in hands:
        yield parts, result[:1], result[1::2], [(w[:4], sorted(w[4:])) for w in result[2::2]]


def test_an_xml_match_is_written_as_tenhou_wrote_its_twin():
    for name, text in sampled(public("json").items(), 30):
        theirs = [json.loads(line)["log"][0] for line in text.splitlines()]
        ours = exported(real_match(name))["log"]
        assert list(with_yaku_sorted(ours)) == list(with_yaku_sorted(theirs)), name


@pytest.mark.parametrize(
    "name", ["chankan", "double_kakan_then_chankan", "rinshan", "suukantsu_0", "suukantsu_1"]
)
def test_kans_are_written_as_tenhou_writes_them(name):
    text = public("json-cases")[name]
    ours, theirs = exported(read(text)[0])["log"], json.loads(text)["log"]
    assert list(with_yaku_sorted(ours)) == list(with_yaku_sorted(theirs))


def test_a_match_has_its_names_hands_and_final_result():
    ours, typed = exported(read(XML)[0]), json.loads(JSON)
    assert [ours[key] for key in ("name", "log", "sc")] == [
        typed[key] for key in ("name", "log", "sc")
    ]


@pytest.mark.parametrize(
    ("rules", "rule"),
    [
        ({}, {"disp": "南喰赤", "aka": 1}),
        ({"length": "east", "red_fives": False, "open_tanyao": False}, {"disp": "東", "aka": 0}),
    ],
)
def test_the_rules_are_named_in_tenhous_words(rules, rule):
    assert exported(paipu.Table("riichi", rules=rules).record())["rule"] == rule
