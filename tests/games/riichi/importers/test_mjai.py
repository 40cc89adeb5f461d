"""mjai. PAIPU_ORACLE_HANDS, over 100, is how many of riichienv's matches are imported."""

import json
import os

import pytest

import paipu
from paipu.games.riichi import Dealt, HandDrawn, MatchEnded, Rules, Won
from tests.games.riichi.importers.records import (
    MJAI,
    SCORES,
    edited,
    events_of,
    findings,
    findings_of,
    notices,
    public,
    read,
    sampled,
)

ORACLE_MATCHES = int(os.environ.get("PAIPU_ORACLE_HANDS", "2000")) // 100
LINES = MJAI.splitlines(keepends=True)
EVENTS = [json.loads(line) for line in LINES]
START, FIRST, SECOND, END = LINES[0], "".join(LINES[1:6]), "".join(LINES[6:11]), LINES[11]


def test_riichienvs_matches_reach_the_same_points_and_it_reads_our_mjai_as_its_own(tmp_path):
    pytest.importorskip("riichienv", reason="the oracle, riichienv, is not installed")
    from tests.games.riichi.importers.oracle import played_match, stepped_through

    hands = drawn = 0
    seeds = sampled(range(ORACLE_MATCHES), 19)
    for seed in seeds:
        text, points = played_match(seed, "east" if seed % 4 == 3 else "south")
        (record,) = read(text)
        assert findings_of(record) == [], seed
        assert events_of(record, MatchEnded)[0].points == points, seed
        ours = stepped_through(paipu.export(record, "mjai"), tmp_path)
        assert ours == stepped_through(text, tmp_path), seed
        hands += len(events_of(record, Dealt))
        drawn += len(events_of(record, HandDrawn))
    print(f"{len(seeds):,} matches, {hands:,} hands, {1 - drawn / hands:.1%} won")
    assert drawn < hands / 2


def test_the_public_match_is_clean():
    (text,) = public("mjai").values()
    (record,) = read(text)
    assert (len(events_of(record, Dealt)), findings_of(record)) == (12, [])
    assert record.rules == Rules()
    assert events_of(record, MatchEnded)[0].points == (2_400, 14_900, 38_800, 43_900)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(EVENTS),
        json.dumps(EVENTS, indent=1),
        "".join(json.dumps(event, indent=1) + "\n" for event in EVENTS),
        "\n" + MJAI.replace("\n", "\n\n"),
        START + FIRST + SECOND,
        MJAI.replace('{"type":"end_kyoku"}', '{"type":"none"}'),
        MJAI.replace('"tsumogiri":true', '"meta":{"q_values":[0.5]}'),
    ],
    ids=["list", "indented list", "indented", "blank lines", "no end", "passes", "other keys"],
)
def test_other_programs_habits_change_nothing(text):
    assert read(text) == read(MJAI)
    assert notices(text) == []


def test_a_game_runs_to_its_end_or_to_the_next_start():
    games = read(FIRST + SECOND + END + START + FIRST + MJAI)
    assert [record.scores for record in games] == [SCORES, None, SCORES]


@pytest.mark.parametrize("hand", [FIRST, SECOND], ids=["first", "later"])
def test_a_hand_by_itself_is_no_fault(hand):
    assert findings(START + hand + END) == []


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("", Rules(red_fives=False)),  # as its hands show none
        ('"aka_flag":true,', Rules()),
        ('"aka_flag":true,"kyoku_first":4,', Rules(length="east")),
    ],
)
def test_the_start_may_give_the_rules(keys, rules):
    assert read(edited(MJAI, '"names"', keys + '"names"'))[0].rules == rules


def test_a_match_that_names_no_length_is_east_if_only_an_east_match_ends_so():
    events = []
    for dealer in range(4):  # each deals into the next seat, the last for a mangan
        start, draw, discard = EVENTS[1:4]
        hands = [start["tehais"][(seat - dealer) % 4] for seat in range(4)]
        changes = {"kyoku": dealer + 1, "oya": dealer, "tehais": hands, "scores": None}
        events += [
            start | changes | {"dora_marker": "N" if dealer == 3 else "W"},
            draw | {"actor": dealer},
            discard | {"actor": dealer},
            {"type": "hora", "actor": (dealer + 1) % 4, "target": dealer},
        ]
    (record,) = read(json.dumps([*events, EVENTS[-1]]))
    assert (record.rules.length, record.scores) == ("east", (5_400, 0, 0, -5_400))


def test_a_draw_with_no_reason_in_the_middle_of_a_turn_is_nine_terminals():
    (record,) = read("".join(LINES[:3]) + '{"type":"ryukyoku"}\n' + END)
    assert findings_of(record) == []
    assert events_of(record, HandDrawn)[0].kind == "nine_terminals"


def test_a_win_that_states_no_payments_is_paid_by_the_rules():
    (record,) = read(edited(MJAI, '"deltas":[-2600,2600,0,0],', ""))
    assert findings_of(record) == []
    assert events_of(record, Won)[0].payments == (-2_600, 2_600, 0, 0)


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ('"ura_markers":[]', '"fan":3', "wrong_scores: hand 1 (East 1): the record claims han 3"),
        ('"ura_markers":[]', '"fu":30', "wrong_scores: hand 1 (East 1): the record claims fu 30"),
        ('"ura_markers":[]', '"pai":"1p"', "wrong_deal: hand 1 (East 1): the record claims the"),
        ('"target":1', '"target":0', "wrong_scores: hand 2 (East 2): the record claims a win from"),
        ("[22400,27600", "[22300,27700", "wrong_scores: hand 2 (East 2): the record claims start"),
        ('"end_game"', '"end_game","scores":[1,2,3,4]', "wrong_scores: the record claims points"),
        ('"oya":1', '"oya":2', "wrong_events: hand 2 (East 2): the record contradicts itself"),
        ('"actor":2', '"actor":3', "illegal_action: action 8: hand 2 (East 2): seat 3 cannot ron"),
        ('["1m","1m"', '["9s","1m"', "wrong_deal: hand 2 (East 2): it has 5 of 9s"),
    ],
)
def test_a_false_event_is_a_finding(old, new, finding):
    (found,) = findings(edited(MJAI, old, new))
    assert found.startswith(finding)


def test_too_many_of_a_tile_is_a_wrong_deal_even_in_a_hand_with_no_result():
    assert findings(START + edited(LINES[6], '["1m","1m"', '["9s","1m"')) == [
        "wrong_deal: hand 1 (East 2): it has 5 of 9s, and the set has 4"
    ]


def test_an_unknown_event_is_named():
    text = START + '{"type":"chat"}\n' + FIRST + SECOND
    assert notices(text) == ["ignored events of the type 'chat'"]


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ('"pai":"4p"', '"pai":"?"', 3, "it has hidden tiles (?)"),
        ('["1m","5m"', '["?","5m"', 2, "it has hidden tiles (?)"),
        (',"Dee"', "", 2, "it is a three-player game"),
        ('"end_kyoku"', '"nukidora"', 6, "it is a three-player game"),
        ("25000,25000,25000,25000", "35000,35000,35000", 2, "it is a three-player game"),
        ("25000,25000,25000,25000", "30000,30000,30000,30000", 2, "its lobby has rules of its own"),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name(old, new, line, reason):
    (refused,) = read(edited(MJAI, old, new))
    assert (refused.code, refused.place) == ("unsupported", f"line {line}")
    assert refused.message.startswith(reason)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ('"pai":"4p"', '"pai":"4x"', 15, "'4x' is no tile; they are written as 1m, 5pr or E"),
        ('"actor":0', '"actor":4', 15, "actor must be at most 3"),
        ('"actor":0,', '"actor":0,,', 15, "the JSON goes wrong at line 15, column 27"),
        ('"bakaze":"E"', '"bakaze":"N"', 14, "its round must be from East 1 to West 4"),
        ('["1m","5m"', '["5m"', 14, "seat 0 is dealt 12 tiles, not 13"),
        (LINES[1], "", 14, "it comes outside a hand; a start_kyoku must come before it"),
        (FIRST + SECOND, "", 13, "it has no hands"),
    ],
    ids=range(7),
)
def test_a_damaged_game_is_told_why_and_loses_no_other(old, new, line, reason):
    first, damaged, last = read(MJAI + edited(MJAI, old, new) + MJAI)
    assert first.scores == last.scores == SCORES
    assert (damaged.code, damaged.place) == ("unreadable_game", f"line {line}")
    assert damaged.message.startswith(reason)


def test_a_match_has_at_most_250_hands():
    (over,) = read(START + 251 * LINES[1])
    assert (over.code, over.place) == ("over_limit", "line 252")


def test_reading_stops_after_ten_thousand_unreadable_games():
    with pytest.raises(paipu.PaipuError, match="line 10001: over 10,000 of its games could not"):
        read(10_001 * '{"type":"start_game"}\n')
