"""Tenhou's XML: the public matches with their walls, and a typed one with each kind of damage."""

import csv
import re

import pytest

import paipu
from paipu.games.riichi import Dealt, Drew, HandDrawn, MatchEnded, Rules, Won
from tests.games.riichi.importers.records import (
    CUT_SHORT,
    SCORES,
    XML,
    edited,
    events_of,
    findings,
    findings_of,
    notices,
    public,
    read,
    real_match,
    sampled,
)
from tests.games.riichi.tables import next_hand, run_down
from tests.support import public_records

NO_SEED = "it has no seed, so its walls are not checked"
DEAL = re.search("<INIT.*", XML)[0]


def test_every_public_match_follows_from_its_seed_to_its_stated_result():
    with (public_records("riichi") / "expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert [row["file"] for row in rows] == [f"xml/{name}.xml" for name in public("xml")]
    assert len(rows) == 35
    for name, row in sampled(zip(public("xml"), rows, strict=True), 16):
        record = real_match(name)
        won = events_of(record, Won)
        assert (len(events_of(record, Dealt)), len(won)) == (int(row["hands"]), int(row["wins"]))
        if name != CUT_SHORT:
            report, (ended,) = paipu.audit(record), events_of(record, MatchEnded)
            assert (report.findings, report.deals) == ((), {"source_seeded": 1}), name
            assert ",".join(map(str, ended.points)) == row["final_points"], name
            assert ",".join(f"{result:.1f}" for result in ended.results) == row["result"], name


def test_a_match_that_is_cut_short_is_unfinished_and_has_no_other_fault():
    record = real_match(CUT_SHORT)
    assert [finding.code for finding in paipu.audit(record).findings] == ["unfinished"]
    assert events_of(record, HandDrawn)[-1].kind == "three_rons"


def test_a_fork_of_a_seeded_match_plays_on_with_the_real_wall():
    record = real_match("double-ron")
    forks = [run_down(record.fork(3, seed=seed)) for seed in (1, 2)]
    real = events_of(record, Drew, Dealt)
    real = real[1 : real.index(events_of(record, Dealt)[1])]
    one, other = [[drew.tile for drew in events_of(fork.record(), Drew)] for fork in forks]
    assert len(real) < len(one) == 70
    assert one == other
    assert one[: len(real)] == [drew.tile for drew in real]

    next_hand(forks[0])
    ours, theirs = events_of(forks[0].record(), Dealt)[1], events_of(record, Dealt)[1]
    assert ours.wall == theirs.wall
    assert ours.hands[ours.round % 4] == theirs.hands[theirs.round % 4]
    assert [finding.code for finding in paipu.audit(forks[0].record()).findings] == ["unfinished"]


def test_a_match_with_no_seed_is_checked_but_for_its_walls():
    (record,) = read(XML)
    assert (record.players, record.scores) == (("Ann", "Bo", "千夏", "Dee"), SCORES)
    assert paipu.audit(record).deals == {"arranged": 1}
    assert notices(XML) == [NO_SEED]
    (told,) = notices(edited(XML, "<GO", '<SHUFFLE seed="mt19937ar,1,2"/><GO'))
    assert told.startswith("it has a seed of another kind")


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        (0xA9, Rules()),
        (0xE1, Rules(length="east")),
        (0x0B, Rules(red_fives=False)),
        (0x0D, Rules(open_tanyao=False)),
    ],
)
def test_the_type_gives_the_rules(kind, rules):
    assert read(edited(XML, '"169"', f'"{kind}"'))[0].rules == rules


def test_a_player_who_reconnects_changes_no_name():
    again = edited(XML, "<T51/>", '<BYE who="1"/><UN n1="Other"/><T51/>')
    assert read(again) == read(XML)


def test_a_name_that_is_not_utf_8_keeps_its_bytes():
    assert read(edited(XML, "Ann", "%82%A0"))[0].players[0] == r"\x82\xa0"


def test_what_goes_unchecked_is_named():
    told = notices(edited(XML, "<T51/>", "<CHAT/><T51/>"))
    assert told == ["ignored the element 'CHAT'", NO_SEED]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"169"', '"185"', "it is a three-player game"),
        ('"169"', '"1033"', "rules of its own, which paipu lacks: its type is 1033"),
        ('lobby="0"', 'rule="0123"', "rules of its own, which paipu lacks: its setting 'rule'"),
        ("250,250,250,250", "300,300,300,300", "all start with 30,000 points"),
    ],
)
def test_other_rules_are_refused_by_name(old, new, reason):
    (refused,) = read(edited(XML, old, new))
    assert refused.code == "unsupported"
    assert reason in refused.message


@pytest.mark.parametrize(
    "doctype",
    [
        "<!DOCTYPE mjloggm>",
        '<?xml version="1.0"?>\n<!DOCTYPE mjloggm [<!ENTITY a "Ann">]>',
        '<!DOCTYPE mjloggm [<!ENTITY a SYSTEM "names.txt">]>',
    ],
)
def test_a_doctype_is_refused_and_spoils_only_its_own_match(doctype):
    text = doctype + edited(XML, "Ann", "&a;")
    refusal = "unreadable_game: it has a DOCTYPE, and paipu reads no DTD or entities; remove it"
    assert findings(text) == findings(XML + text + XML) == [refusal]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Ann", "&a;", "the XML goes wrong at line 14, column 1: undefined entity"),
        ("</mjloggm>", "", "the XML ends too soon: it is cut short, or a tag is left open"),
        ("<T51/>", "<T136/>", "hand 1, element 'T136': it must name a tile from 0 to 135"),
        ("<GO", "<T1/><GO", "element 'T1': it comes before the first INIT"),
        ("<GO", "<BYE", "hand 1, element 'INIT': no GO comes before it, to give the rules"),
        ('hai0="37,', 'hai0="', "hand 2, element 'INIT': seat 0 is dealt 12 tiles, not 13"),
        ('hai0="37,', 'hai0="136,', "hand 2, element 'INIT': 136 is no tile"),
        ('seed="1,', 'seed="12,', "hand 2, element 'INIT': its round must be from East 1 to"),
        ('seed="1,', 'seed="x,', "hand 2, element 'INIT': seed must be 6 whole numbers, not 'x,"),
        (' who="2"', "", "hand 2, element 'AGARI': it lacks the attribute who"),
        ('who="2"', 'who="4"', "hand 2, element 'AGARI': who must be from 0 to 3, not 4"),
        ('"24,2"', '"24"', "hand 1, element 'AGARI': yaku must hold pairs"),
        ('"24,2"', '"55,2"', "hand 1, element 'AGARI': 55 is no yaku; they run from 0 to 54"),
        ("<AGARI", '<RYUUKYOKU type="x"', "hand 1, element 'RYUUKYOKU': 'x' is no kind of draw"),
        ("-18.0", "nan", "hand 2, element 'AGARI': owari must be four pairs"),
        ("<GO", '<SHUFFLE seed="mt19937ar-sha512-n288-base64,AAAA"/><GO', "2,496 bytes in base64"),
    ],
)
def test_a_damaged_match_is_told_why_and_loses_no_other(old, new, reason):
    first, damaged, last = read(XML + edited(XML, old, new) + XML)
    assert first.scores == last.scores == SCORES
    assert (damaged.code, damaged.place) == ("unreadable_game", "line 12")
    assert reason in damaged.message


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("<T51/>", "<U51/>", "seat 0 moves without having drawn or called a tile"),
        ("<T51/>", "<T51/><T3/>", "seat 0 draws 1m when no draw is due"),
        ('oya="0" hai0', 'oya="1" hai0', "its dealer is not the one of its round"),
        ("<D51/>", '<D51/><REACH who="0" step="2"/>', "seat 0 puts up a stick, but has not just"),
        ('doraHai="118"', 'doraHai="3"', "its win lists other dora indicators"),
        ('sc="250', 'sc="260', "it gives points [26000, 25000, 25000, 25000], but its payments"),
    ],
)
def test_a_match_that_contradicts_itself_is_a_finding(old, new, problem):
    (finding,) = findings(edited(XML, old, new))
    assert finding.startswith("wrong_events: hand 1 (East 1): the record contradicts itself: ")
    assert problem in finding


def test_matches_may_share_a_line():
    assert read(2 * XML.replace("\n", "")) == 2 * read(XML)


def test_a_hand_has_at_most_400_moves():
    within, over = [read(edited(XML, "<D51/>", n * "<D51/>"))[0] for n in (399, 401)]
    assert findings_of(within)[0].startswith("out_of_turn")
    assert findings_of(over) == ["over_limit: hand 1, element 'D51': a hand has at most 400 moves"]


def test_a_document_has_at_most_a_million_characters(tmp_path):
    for name, size in (("within", 1_000_000), ("over", 1_000_001)):
        text = edited(XML, "<GO", " " * (size - len(XML)) + "<GO")
        (tmp_path / name).write_text(text, "utf-8")
    (finding,) = paipu.audit(tmp_path).findings
    assert (finding.file, finding.code) == (str(tmp_path / "over"), "over_limit")
    assert finding.message == "line 1: an XML document has at most 1,000,000 characters"


def test_a_match_has_at_most_250_hands():
    (over,) = read(edited(XML, DEAL, 250 * DEAL))
    assert over.code == "over_limit"
    assert over.message == "hand 251, element 'INIT': a match has at most 250 hands"
