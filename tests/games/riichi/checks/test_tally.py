"""Placings, and the rates of winning, dealing in, riichi and calling."""

import tarfile
from collections import Counter
from xml.etree import ElementTree

import pytest

import paipu
from tests.cli.running import paipu_command
from tests.games.riichi.terminal.scenes import GAME, HANDS, table
from tests.support import public_records

A_WIN = "7z 9p 6z 5z 1s", "riichi 7z", "pon", "1z", "9p", "6z", "5z", "1s", "ron"


def test_each_deed_is_counted_for_its_seat():
    tally = GAME.tally(table(*A_WIN, length="hand").events)
    assert (tally.hands, tally.places) == (1, [1, 4, 2, 3])
    assert tally.counts == {
        "win": [1, 0, 0, 0],
        "deal_in": [0, 1, 0, 0],
        "riichi": [1, 0, 0, 0],
        "call": [0, 1, 0, 0],
    }


def test_a_double_ron_is_one_hand_and_one_deal_in():
    hands = [HANDS[0], HANDS[1], "234m234p567p23s88m"]
    tally = GAME.tally(table("5z 4s", "5z", "4s", "ron", "ron", hands=hands).events)
    assert (tally.hands, tally.counts["win"], tally.counts["deal_in"][1]) == (1, [1, 0, 1, 0], 1)


def test_a_hand_that_has_not_ended_is_not_counted():
    tally = GAME.tally(table(*A_WIN[:3]).events)
    assert (tally.hands, sum(tally.counts["riichi"]), tally.places) == (0, 0, None)


@pytest.mark.parametrize("setup", [{}, {"excerpt": True}, {"excerpt": True, "round": "S1"}])
def test_part_of_a_match_gives_hands_but_no_placing_or_result(tmp_path, setup):
    """The last ends its match, but is still only one hand of it."""
    table(*A_WIN, log=tmp_path / "a.paipu", **setup).close()
    figures = paipu_command("stats", tmp_path / "a.paipu", "--json").json
    first = figures["performance"][0]
    assert (first["hands"], first["rates"]["win"], first["mean_place"]) == (1, 1.0, None)
    assert (figures["partial_matches"], figures["players"]) == (1, [])


def test_the_text_and_the_page_have_both_tables_and_names_stay_text(tmp_path):
    log, page = tmp_path / "a.paipu", tmp_path / "a.html"
    table(*A_WIN, length="hand", log=log).close()
    paipu.simulate("riichi", games=1, seed=1, rules={"length": "hand"}, log=log)
    out = paipu_command("stats", log, "--player", "Bo", "--report", page).out
    rows = [line.split() for line in out.splitlines()]
    assert ["Bo", "1", "0", "0", "0", "1", "4.00"] in rows
    assert ["Bo", "1", "0.0%", "100.0%", "0.0%", "100.0%"] in rows
    html = page.read_text(encoding="utf-8")
    assert "Placings in riichi" in html and "deal-in" in html


def counted_from_xml(text, counts):
    """Straight from Tenhou's elements, by seat."""
    hands = []
    for element in ElementTree.fromstring(text):
        hands += [[]] * (element.tag == "INIT")
        if hands:
            hands[-1].append(element)
    for hand in [hand for hand in hands if {"AGARI", "RYUUKYOKU"} & {e.tag for e in hand}]:
        wins = [(e.get("who"), e.get("fromWho")) for e in hand if e.tag == "AGARI"]
        counts.update(
            {(seat, "hands") for seat in "0123"}
            | {(who, "win") for who, _ in wins}
            | {(giver, "deal_in") for who, giver in wins if giver != who}
            | {(e.get("who"), "riichi") for e in hand if e.tag == "REACH"}
            | {(e.get("who"), "call") for e in hand if e.tag == "N" and int(e.get("m")) & 3}
        )
    for final in [e.get("owari") for e in hands[-1] if e.get("owari")]:
        results = [float(each) for each in final.split(",")[1::2]]
        counts.update((str(n), 1 + sum(r > own for r in results)) for n, own in enumerate(results))


def test_the_figures_of_real_matches_equal_a_count_of_their_xml(tmp_path):
    counts = Counter()
    with tarfile.open(public_records("riichi") / "records.tar.gz") as archive:
        for member in [member for member in archive if member.name.endswith(".xml")]:
            text = archive.extractfile(member).read()
            (tmp_path / member.name.rpartition("/")[2]).write_bytes(text)
            counted_from_xml(text, counts)
    figures = paipu_command("stats", tmp_path, "--json").json
    assert (figures["deals"], figures["verdict"], len(figures["performance"])) == (350, "fine", 4)
    for row in figures["performance"]:
        seat = str("ABCD".index(row["of"][0]))
        assert row["places"] == [counts[seat, place] for place in (1, 2, 3, 4)]
        assert row["counts"] == {deed: counts[seat, deed] for deed in row["counts"]}
        assert row["hands"] == counts[seat, "hands"]
