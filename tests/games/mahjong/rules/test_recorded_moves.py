"""Hands as people write them down."""

import pytest

import paipu
from paipu.events import Refused
from paipu.games.mahjong.rules.actions import PASS
from tests.games.mahjong.tables import positions

# Bo waits on 3m with 20 fan, Cy can pung it, and Di waits on 6m or 9m with too few.
HANDS = {
    "Ann": "369m369p369s1234z",
    "Bo": "12456789m234p77z",
    "Cy": "33m258p258s55566z",
    "Di": "78m345p234789s22z",
}
WALL = "1z 9s 8p 1p 4z"


def typed(tmp_path, moves):
    hands = "".join(f"[Hand {name}: {hand}]\n" for name, hand in HANDS.items())
    (tmp_path / "hand.txt").write_text(f"[Game mahjong]\n{hands}[Wall {WALL}]\n\n{moves}\n")
    return paipu.audit(tmp_path / "hand.txt").findings


def transcribed(moves):
    named = [move.strip().rpartition(": ") for move in moves.split(";")]
    actions = [(list(HANDS).index(who), text) if who else text for who, _, text in named]
    return paipu.transcribe("mahjong", {"hands": list(HANDS.values()), "wall": WALL}, actions)


@pytest.mark.parametrize(
    "moves",
    [
        "Ann: 3m; Bo: win",
        "3m; win",
        "Ann: 3m; Cy: pung; Bo: win",
        "3m; pung; win",
        "Ann: 3m; Di: pass; Cy: pass; Bo: win",
        "Ann: 3m; Bo: win; Cy: pass; Di: pass",
        "Ann: 3p; Bo: 9s; Cy: 8p; Di: 1p; Ann: 3m; Bo: win",
        "Ann: 1z; Bo: pass; Cy: pass; Di: pass; Bo: 9s; 8p; 1p; 3m; win",
    ],
)
def test_passes_may_be_left_out_or_needless(tmp_path, moves):
    assert not typed(tmp_path, moves)
    assert transcribed(moves).scores == (-28, 44, -8, -8)


@pytest.mark.parametrize("rules", [{}, {"flower_timing": "declared"}, {"min_fan": 0, "seats": 3}])
def test_a_whole_hand_reads_the_same_without_its_passes(rules):
    for record in [table.record() for table in positions(4, **rules) if table.over]:
        dealt = next(event for event in record.events if hasattr(event, "walls"))
        setup = {
            "hands": [" ".join(map(str, hand)) for hand in dealt.hands],
            "wall": " ".join(map(str, dealt.walls[0])),
            "dealer": dealt.dealer,
        }
        moves = [move for move in record.actions if move[1] != PASS]
        again = paipu.transcribe("mahjong", setup, moves, rules=rules)
        assert len(moves) < len(record.actions) == len(again.actions)
        assert again.state_at(len(again.actions)) == record.state_at(len(record.actions))


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("Ann: 1z; Di: win", "the discarded 1z does not complete its hand"),
        ("Ann: 3m; Di: win", "the discarded 3m does not complete its hand"),
        ("Ann: 1z; Bo: win", "1z does not complete its hand, nor does the 9s that it drew"),
        ("Ann: 6m; Di: win", "on the discarded 6m its hand has 2 of 8 fan"),
        ("Ann: 3m; Bo: pass; Bo: win", "it has let the discarded 3m pass"),
        ("Ann: 1z; Cy: pung", "it has no such claim on the discarded 1z"),
        ("Ann: 3p; Di: chow 345p", "only the next seat may chow"),
        ("Di: win", "no tile on offer lets it"),
    ],
)
def test_a_false_claim_is_an_illegal_action_and_says_why(tmp_path, moves, reason):
    for (finding,) in (typed(tmp_path, moves), paipu.audit(transcribed(moves)).findings):
        assert finding.code == "illegal_action"
        assert finding.message.endswith(reason)


@pytest.mark.parametrize(
    ("moves", "late"),
    [
        ("Ann: 3m; Bo: pass; Cy: pung", "Di: pass"),
        ("Ann: 3m; Bo: chow 123m; Cy: pass", "Di: pass"),
    ],
)
def test_a_pass_may_follow_the_claim_that_settled_its_discard(moves, late):
    assert transcribed(f"{moves}; {late}").actions == transcribed(moves).actions
    assert not any(isinstance(event, Refused) for event in transcribed(f"{moves}; {late}").events)


def test_a_pass_cannot_stand_for_a_discard(tmp_path):
    findings = typed(tmp_path, "Ann: 3m; Bo: pass; Cy: pung; Cy: pass")
    assert [finding.code for finding in findings] == ["illegal_action"]


def test_passes_may_be_left_out_before_a_seat_that_holds_its_flower_back():
    setup = {"hands": [HANDS["Ann"], HANDS["Bo"], "33m258p258s5556z1f"], "wall": WALL}
    rules = {"seats": 3, "flower_timing": "declared"}
    record = paipu.transcribe("mahjong", setup, [(2, "pass"), (0, "9s")], rules=rules)
    assert [str(action) for _, action in record.actions] == [*["pass"] * 3, "discard 9s"]


def test_a_discard_out_of_turn_is_still_that(tmp_path):
    assert [finding.code for finding in typed(tmp_path, "Ann: 3m; Cy: 8p")] == ["out_of_turn"]
