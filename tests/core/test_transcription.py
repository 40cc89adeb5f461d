from datetime import datetime

import pytest

import paipu
from paipu import PaipuError
from paipu.core.model.events import Marked, Reported
from tests import forgery
from tests.games.doudizhu.rules.test_rules import SETUP
from tests.support import play_on

WON = [
    (0, "bid 2"), (1, "pass"), (2, "pass"), (0, "3"), (1, "8"), (2, "pass"), (0, "pass"),
    (1, "333444555666777"), (2, "pass"), (0, "pass"), (1, "8"),
]  # fmt: skip


def findings(actions, setup=SETUP, **claims):
    record = paipu.transcribe("doudizhu", setup, actions, **claims)
    return [(finding.code, finding.action) for finding in paipu.audit(record).findings]


def test_someone_elses_game_becomes_a_record_with_no_seed():
    record = paipu.transcribe("doudizhu", SETUP, WON, players=["a", "b", "c"], started=60)
    assert (record.scores, record.started, record.events[0].seed) == ((-8, 4, 4), 60, None)
    assert paipu.audit(record).deals == {"arranged": 1}


def test_an_action_without_a_seat_is_for_whoever_is_to_act():
    bare = paipu.transcribe("doudizhu", SETUP, [action for _, action in WON])
    assert bare == paipu.transcribe("doudizhu", SETUP, WON)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ((2, "9"), "out_of_turn"),
        ((1, "R"), "not_held"),
        ((1, "3"), "illegal_action"),
        ((1, "hello"), "unreadable_action"),
    ],
)
def test_a_refused_action_is_kept_ends_the_game_and_is_a_finding(move, code):
    actions = [*WON[:4], move, *WON[5:]]
    record = paipu.transcribe("doudizhu", SETUP, actions)
    assert (record.over, record.scores, len(record.actions)) == (True, None, 4)
    (finding,) = paipu.audit(record).findings
    assert (finding.code, finding.action, finding.game) == (code, 5, record.id)
    assert record.events[finding.event].action == move[1]


def test_an_action_after_the_end_is_a_finding():
    assert findings([*WON, (2, "pass")]) == [("after_end", 12)]


def test_claims_that_differ_from_ours_are_findings():
    assert findings(WON, scores=[-8, 4, 4], facts={"multiplier": 2}) == []
    assert findings(WON, scores=[-4, 2, 2]) == [("wrong_scores", None)]
    assert findings(WON, facts={"multiplier": 1}) == [("wrong_scores", None)]


def test_a_game_that_stops_early_is_unfinished_unless_it_was_aborted():
    assert findings(WON[:5]) == [("unfinished", None)]
    assert findings(WON[:5], aborted=("forfeit", 2)) == []


def test_cards_never_shown_stay_unknown():
    setup = {"hands": ["3", SETUP["hands"][1], None]}
    record = paipu.transcribe("doudizhu", setup, WON)
    view = record.view_at(len(WON), 0)
    assert (record.scores, view.hand, view.hand_sizes) == ((-8, 4, 4), (), (19, 0, 17))
    with pytest.raises(PaipuError, match="unknown"):
        record.fork(4)


def test_a_whole_record_can_be_forked_and_played_on():
    fork = paipu.transcribe("doudizhu", SETUP, WON).fork(0)
    for seat in range(3):
        fork.act(seat, "pass")
    assert paipu.audit(play_on(fork).record()).ok


def test_chance_that_the_setup_does_not_give_is_an_error():
    with pytest.raises(PaipuError, match=r"action 3: .*no seed"):
        paipu.transcribe("doudizhu", SETUP, ["pass"] * 3)


def test_a_record_that_shows_one_hand_learns_the_others_as_they_are_played():
    record = paipu.transcribe("doudizhu", {"hands": [None, None, SETUP["hands"][2]]}, WON)
    view = record.view_at(len(WON), None)
    assert (record.scores, view.hand_sizes) == ((-8, 4, 4), (19, 0, 17))
    assert [len(cards) for cards in view.played] == [1, 17, 0]
    assert paipu.audit(record).ok


@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        (None, ["99"]),  # seat 2 has three
        (None, ["♦9"]),
        (None, ["RB"]),  # seat 1 has one
        (None, ["2222", "pass", "pass", "2"]),
        ("3456789TJQKA2222", ["B", "pass", "pass", "33"]),  # only one was unknown
    ],
)
def test_an_unknown_card_is_none_that_lies_elsewhere_and_they_run_out(hand, moves):
    setup = {"hands": [hand, "R", SETUP["hands"][2]], "kitty": "AA4"}
    assert findings(["bid 3", *moves], setup) == [("not_held", 1 + len(moves))]


def test_claims_are_not_moved_to_where_they_would_go_unchecked():
    events = paipu.transcribe("doudizhu", SETUP, WON).events
    for added in ([Reported((9, 9, 9), None)], [Marked(None, "bot"), Reported(None, None)]):
        log = forgery.forged(forgery.spliced(events, 6, 0, *added))
        assert forgery.findings(log) == [("malformed", 5 + len(added))]


@pytest.mark.parametrize(
    "terms", [{"aborted": ("left",)}, {"players": {"a", "b", "c"}}, {"started": datetime.min}]
)
def test_odd_terms_are_refused_by_name(terms):
    with pytest.raises(PaipuError, match=r"aborted|players|a time"):
        paipu.transcribe("doudizhu", SETUP, WON[:3], **terms)
