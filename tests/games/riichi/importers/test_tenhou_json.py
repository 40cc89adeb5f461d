"""tenhou.net/6 JSON: whole matches, single hands and links."""

import json
from collections import Counter
from urllib.parse import quote

import pytest

import paipu
from paipu.games.riichi import Dealt, MatchEnded, RiichiAccepted, Rules, Won
from paipu.games.riichi.importers import tenhou_turns
from tests.cli.running import paipu_command
from tests.games.riichi.importers.records import (
    JSON,
    SCORES,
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

MATCH = json.loads(JSON)
FIRST, SECOND = MATCH["log"]
LINK = "https://tenhou.net/6/#json="
FAULTY = ("confusing_nakis_1", "confusing_nakis_2")


def document(*hands, **changes):
    """The hands as one line, with no final result."""
    keys = {"name": MATCH["name"], "rule": MATCH["rule"], "log": hands} | changes
    return json.dumps(keys, ensure_ascii=False) + "\n"


def test_each_json_twin_gives_the_moves_of_its_xml():
    twins = public("json")
    assert len(twins) == 31
    for name, text in sampled(twins.items(), 30):
        (twin,), real = read(text), real_match(name)
        assert (twin.rules, twin.players) == (real.rules, real.players), name
        assert twin.actions == real.actions, name
        assert events_of(twin, MatchEnded) == events_of(real, MatchEnded), name
        assert findings_of(twin) == [], name


def test_the_other_hard_cases_are_clean_and_wholly_checked():
    cases = public("json-cases")
    assert len(cases) == 20
    for name in cases.keys() - FAULTY:
        assert notices(cases[name]) == [], name


def test_one_hard_case_really_loses_a_stick():
    text = public("json-cases")["confusing_nakis_1"]
    (hand,) = json.loads(text)["log"]
    # Seat 2 declares riichi and discards again, so its stick is down; yet the winner gets none.
    assert hand[12][-2:] == ["r11", 60]
    assert hand[16][1] == [1600, 0, -1600, 0]
    assert events_of(read(text)[0], RiichiAccepted) == [RiichiAccepted(2)]
    assert findings(text) == [
        "wrong_scores: hand 1 (East 2, 2 honba): the record claims payments "
        "[1600, 0, -1600, 0], but the rules give [2600, 0, -1600, 0]"
    ]


def test_another_hard_case_really_has_too_many_of_a_tile():
    text = public("json-cases")["confusing_nakis_2"]
    case = json.loads(text)
    (hand,) = case["log"]
    taken = Counter(tile for seat in range(4) for part in (4, 5) for tile in hand[part + 3 * seat])
    assert (case["rule"], taken[35]) == ({"aka": 1}, 4)  # where one of the four is red
    assert findings(text) == [
        "wrong_deal: hand 1 (East 1): it has 4 of 5s, and the set has 3 besides the red one"
    ]


def test_a_hand_by_itself_is_no_fault():
    (record,) = read(document(FIRST))
    assert findings_of(record) == []
    assert events_of(record, MatchEnded) == [MatchEnded((22_400, 27_600, 25_000, 25_000), None)]
    assert findings(document(SECOND)) == []


@pytest.mark.parametrize(
    "text",
    [
        document(FIRST, SECOND),
        document(FIRST) + "\n" + document(SECOND),
        f"[{document(FIRST)},{document(SECOND)}]",
        json.dumps(MATCH, indent=2),
        LINK + document(FIRST) + LINK + quote(document(SECOND)),
    ],
    ids=["one document", "one a line", "a list", "indented", "links"],
)
def test_hands_that_go_on_from_each_other_are_one_match(text):
    (record,) = read(text)
    assert (record.scores, findings_of(record)) == (SCORES, [])


@pytest.mark.parametrize(
    "text",
    [
        document(SECOND, FIRST),
        document(FIRST) + document(FIRST),
        document(FIRST) + document(SECOND, name=list("abcd")),
        document(FIRST) + document(SECOND, rule={"disp": "特南喰赤", "aka": 1}),
    ],
    ids=["out of order", "repeated", "other players", "another room"],
)
def test_hands_that_do_not_go_on_from_each_other_are_games_apart(text):
    assert [len(events_of(record, Dealt)) for record in read(text)] == [1, 1]
    assert findings(text) == []


@pytest.mark.parametrize(
    "link",
    [
        LINK + JSON.strip(),
        LINK + quote(JSON.strip(), safe=""),
        LINK + quote(JSON.strip(), safe='"{}[]:,'),
        "http://tenhou.net/5/?tw=2#json=" + quote(JSON.strip()) + "&ts=0",
    ],
    ids=["plain", "encoded", "partly encoded", "with options"],
)
def test_a_link_is_read_in_a_file_or_as_an_argument(link, tmp_path):
    (tmp_path / "links.txt").write_text(f"{link}\n", "utf-8")
    expected = paipu_command("export", tmp_path / "links.txt")
    assert (expected.status, read(link)) == (0, read(JSON))
    assert "千夏" in expected.out
    assert paipu_command("export", link) == expected


@pytest.mark.parametrize("command", ["audit", "replay"])
def test_audit_and_replay_take_a_link(command):
    outcome = paipu_command(command, LINK + quote(JSON.strip()))
    assert (outcome.status, outcome.err) == (0, "")
    assert ("OK: 1 game" if command == "audit" else "千夏") in outcome.out


def test_the_library_takes_a_link():
    assert paipu.audit(LINK + JSON).deals == {"arranged": 1}
    (finding,) = paipu.audit(LINK + edited(JSON, "40符", "50符")).findings
    assert (finding.code, "json" in finding.file) == ("wrong_scores", False)


def test_a_link_is_no_log():
    with pytest.raises(paipu.LogError, match=r"^https://\.\.\. is a link, where a log's file is"):
        list(paipu.read(LINK + JSON))


def test_a_link_that_holds_no_record_is_not_fetched():
    outcome = paipu_command("audit", "https://tenhou.invalid/0/?log=2019050417gm")
    assert outcome.status != 0
    assert "paipu downloads nothing" in " ".join((outcome.out + outcome.err).split())


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (LINK + quote(JSON)[:300], "it is cut short"),
        (LINK + edited(JSON, "Ann", "%82%A0"), "name"),
    ],
    ids=["cut", "not UTF-8"],
)
def test_a_damaged_link_is_told_why(link, reason):
    (finding,) = findings(link)
    assert finding.startswith("unreadable_game: ") and reason in finding


@pytest.mark.parametrize(
    ("rule", "rules"),
    [
        ({"disp": "鳳東喰赤速", "aka": 1}, Rules(length="east")),
        ({"disp": "般南", "aka": 0}, Rules(red_fives=False, open_tanyao=False)),
        ({"aka51": 1, "aka52": 1, "aka53": 1}, Rules()),
        ({"disp": "Gold Room East", "aka": 1}, Rules(length="east", variant="majsoul")),
        ({"disp": "玉の間南喰赤", "aka": 1}, Rules(variant="majsoul")),
        ({}, Rules(red_fives=False)),  # as the hand shows none
    ],
)
def test_the_rule_gives_the_rules(rule, rules):
    assert read(document(FIRST, rule=rule))[0].rules == rules


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (document(FIRST, rule={"disp": "三鳳南喰赤"}), "it is a three-player game"),
        (document([*FIRST[:13], FIRST[16]]), "it is a three-player game"),
        (document([*FIRST[:13], [], [], [], FIRST[16]]), "it is a three-player game"),
        (document(FIRST, rule={"disp": "雀東喰赤祝"}), "is played for chips"),
        (document(FIRST, rule={"aka51": 1, "aka52": 2, "aka53": 1}), "number [1, 2, 1] by suit"),
        (document(FIRST, rule={"aka": 1, "wareme": 1}), "its setting 'wareme' is 1"),
        (document([FIRST[0], [30_000] * 4, *FIRST[2:]]), "all start with 30,000 points"),
    ],
    ids=range(7),
)
def test_other_rules_are_refused_by_name(text, reason):
    (refused,) = read(text)
    assert refused.code == "unsupported"
    assert reason in refused.message


@pytest.mark.parametrize(
    "yaku", ["Pure Straight(2 han)", "一气通贯(2番)", "一氣通貫（２飜）", "ittsu(2飜)"]
)
def test_yaku_may_be_named_in_other_languages(yaku):
    assert notices(edited(JSON, "一気通貫(2飜)", yaku)) == []


@pytest.mark.parametrize(
    ("old", "new", "notice"),
    [
        ("一気通貫", "謎", "the yaku '謎(2飜)' is unknown, so that win's yaku are not checked"),
        (
            "40符2飜2600点",
            "big",
            "the score 'big' cannot be read, so only its payments are checked",
        ),
        ('"log":', '"more":[1],"log":', "ignored the key 'more'"),
    ],
)
def test_what_goes_unchecked_is_named(old, new, notice):
    assert notices(edited(JSON, old, new)) == [notice]


def test_a_final_result_is_checked_only_for_a_whole_match():
    (finding,) = findings(edited(JSON, "-18,", "-17,"))
    assert finding.startswith("wrong_scores: the record claims results [-17, -54, 67, 5]")
    (told,) = notices(document(SECOND, sc=MATCH["sc"]))
    assert told == "its hands do not begin at East 1, so its final result is not checked"


def test_a_hand_with_no_result_is_unfinished():
    (record,) = read(document([*FIRST[:16], ["不明"]]))
    assert events_of(record, Won) == []
    assert findings_of(record)[0].startswith("unfinished")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("[47],[60]", "[48],[60]", "hand 2: seat 1: 48 is no tile"),
        ("[47],[60]", '["p47"],[60]', "hand 2: seat 1: 60 is no tile"),
        ("[47],[60]", "[47],[60,60]", "hand 2: seat 1: it takes 1 tile, but puts out 2"),
        ("[47],[60]", f"{[47] * 101},[60]", "hand 2: seat 1: it must"),
        ("[47],[60],", "", "hand 2: it must be a list of 17, not of 15"),
        ("[1,0,0]", "[1,0]", "hand 2: its round, honba and sticks: it must be a list of 3"),
        ("[11,11,19", "[11,19", "hand 2: seat 2 is dealt 12 tiles, not 13"),
        ('"和了"', '"won"', "hand 1: its result: 'won' is no way for a hand to end"),
        ("[-2600,2600,0,0],", "", "hand 1: its result: a win must have payments and a score"),
        ('"sc":[22400,', '"sc":[', "sc: it must be a list of 4"),
        ("5]}", "5,]}", "the JSON goes wrong at line 2, column "),
    ],
    ids=range(11),
)
def test_a_damaged_match_is_told_why_and_loses_no_other(old, new, reason):
    first, damaged, last = read(JSON + edited(JSON, old, new) + JSON)
    assert first.scores == last.scores == SCORES
    assert (damaged.code, damaged.place) == ("unreadable_game", "line 2")
    assert damaged.message.startswith(reason)


def test_a_turn_that_no_order_of_play_reaches_is_a_finding():
    hand = [*FIRST[:14], [11], [60], FIRST[16]]  # seat 3 draws, though seats 1 and 2 never do
    assert findings(document(hand))[0].startswith("out_of_turn: ")


def test_a_match_has_at_most_250_hands():
    assert findings(document(*[FIRST] * 251)) == ["over_limit: a match has at most 250 hands"]


def test_the_search_for_the_order_of_play_has_a_limit(monkeypatch):
    monkeypatch.setattr(tenhou_turns, "MOST_STEPS", 10)
    assert findings(public("json-cases")["confusing_nakis_0"]) == [
        "over_limit: hand 1: its order of play was not found in the limit of 10 steps"
    ]
