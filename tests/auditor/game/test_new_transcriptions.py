"""An audit does not play again a game that it has just transcribed, and must find the same."""

import json

import pytest

import paipu

SETUP = {"hands": ["3456789TJQKA222BR", "33344455566677788", "8999TTTJJJQQQKKKA"], "kitty": "AA2"}
PASSES = [(1, "pass"), (2, "pass")]
MOVES = [(0, "bid 3"), (0, "3456789TJQKA"), *PASSES, (0, "2222"), *PASSES, (0, "BR"), *PASSES]
MOVES += [(0, "AA")]


@pytest.mark.parametrize(
    ("changes", "codes"),
    [
        ({}, []),
        ({"scores": [48, -24, -24]}, []),
        ({"scores": [2, -1, -1]}, ["wrong_scores"]),
        ({"facts": {"multiplier": 1}}, ["wrong_scores"]),
        ({"actions": [*MOVES, *PASSES]}, ["after_end"]),
        ({"actions": [*MOVES, *PASSES], "scores": [48, -24, -24]}, ["after_end"]),
        ({"actions": [(0, "bid 3"), (0, "33")]}, ["not_held"]),
        ({"actions": MOVES[:-1], "scores": [48, -24, -24]}, ["unfinished"]),
        ({"actions": MOVES[:-1], "aborted": "left"}, []),
    ],
)
def test_a_record_and_its_log_get_the_same_verdict(changes, codes, tmp_path):
    game = {"game": "doudizhu", "setup": SETUP, "actions": MOVES} | changes
    (tmp_path / "game.jsonl").write_text(json.dumps(game))
    reports = paipu.audit(tmp_path / "game.jsonl"), paipu.audit(paipu.transcribe(**game))
    for report in reports:
        assert [finding.code for finding in report.findings] == codes
    assert (reports[0].deals, reports[0].aborted) == (reports[1].deals, reports[1].aborted)
