"""mjai as other programs expect it."""

import json

import pytest

import paipu
from paipu.games.riichi import Dealt, Discarded, RiichiDeclared
from tests.cli.running import paipu_command
from tests.games.riichi.exporters.games import bots_match
from tests.games.riichi.importers.records import MJAI, SAMPLES, events_of, public, read
from tests.games.riichi.tables import arranged, play


def exported(record):
    return [json.loads(line) for line in paipu.export(record, "mjai").splitlines()]


def test_our_mjai_says_all_that_another_programs_does():
    (text,) = public("mjai").values()
    theirs = [json.loads(line) for line in text.splitlines()]
    del theirs[0]["seed"]
    for ours, event in zip(exported(read(text)[0]), theirs, strict=True):
        assert unordered({key: ours[key] for key in event}) == unordered(event)


def unordered(event):
    hands = [sorted(hand) for hand in event.get("tehais", ())]
    return event | {"tehais": hands, "consumed": sorted(event.get("consumed", ()))}


def test_riichienv_steps_through_a_match_of_our_own(tmp_path):
    pytest.importorskip("riichienv", reason="the oracle, riichienv, is not installed")
    from tests.games.riichi.importers.oracle import DISCARD, stepped_through

    record = bots_match(1, "S1")
    before, after, decisions = zip(
        *stepped_through(paipu.export(record, "mjai"), tmp_path), strict=True
    )
    assert list(before) == [dealt.points for dealt in events_of(record, Dealt)]
    assert after[:-1] == before[1:]
    discarders = [seat for hand in decisions for seat, kind, _ in hand if kind == DISCARD]
    assert discarders == [event.seat for event in events_of(record, Discarded, RiichiDeclared)]


def test_a_concealed_kans_indicator_comes_before_its_draw_and_an_open_kans_after():
    hands = ["1111m234567m567z", "555z2346789m123z", None, None]
    table = arranged(hands, "4z", replacements="4z 4z", indicators="3z 3z 3z")
    play(table, "kan 1m", "5z", "kan 5z", "4z")
    assert [event["type"] for event in exported(table.record())][2:] == [
        *("tsumo", "ankan", "dora", "tsumo", "dahai"),
        *("daiminkan", "tsumo", "dora", "dahai"),
    ]


@pytest.mark.parametrize("name", ["out.mjai", "out.MJSON"])
def test_the_suffix_chooses_mjai(name, tmp_path):
    assert paipu_command("export", SAMPLES / "match.mjai", "-o", tmp_path / name).status == 0
    assert (tmp_path / name).read_text("utf-8") == paipu.export(read(MJAI)[0], "mjai")
