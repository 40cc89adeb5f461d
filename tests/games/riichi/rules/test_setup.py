"""Setups, and matches that are typed or transcribed."""

import pytest

import paipu
from tests.games.riichi.tables import IDLE, play, run_down

READY = "23m555z234567p11s"
RULES = {"red_fives": False}
DEAL = {"hands": [READY, *IDLE], "indicators": "3z"}
SEED = "mt19937ar-sha512-n288-base64," + "AQID" * 832


def findings(tmp_path, setup, moves, **keywords):
    record = paipu.transcribe("riichi", setup, moves, rules=RULES, **keywords)
    paipu.write(tmp_path / "log.paipu", [record])
    return [(each.code, each.message) for each in paipu.audit(tmp_path / "log.paipu").findings]


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"hands": ["123m"]}, "seat 0 has 3 tiles, not 13"),
        ({"hands": [READY + "1m"]}, "the dealer's fourteenth goes first in the wall"),
        ({"wall": "11111m"}, "it has 5 of 1m, and the set has 4"),
        ({"wall": "5555m"}, "the set has 3 besides the red one"),
        ({"wall": "1f"}, "riichi has no flowers"),
        ({"replacements": "12345m"}, "replacements holds 4 tiles"),
        ({"later": [{"round": "E2", "wall": "00m"}]}, r"hand 2 \(East 2\): it has 2 of 0m"),
        ({"round": "N1"}, "round cannot be 'N1'"),
        ({"source_seed": "abc"}, "source_seed is mt19937ar"),
        ({"source_seed": SEED, "wall": "7z"}, "draw 1 is 7z, but its seed gives .*; leave out"),
    ],
)
def test_a_bad_setup_names_its_fault(setup, complaint):
    with pytest.raises(paipu.PaipuError, match=complaint):
        paipu.Table("riichi", setup=setup)


def test_a_match_can_start_from_any_hand():
    setup = {"round": "S3", "honba": 2, "sticks": 1, "points": [100, 200, 300, 400]}
    table = paipu.Table("riichi", setup=setup, seed=1)
    view = table.view(None)
    assert (view.round_wind, view.dealer, view.honba, view.sticks) == ("S", 2, 2, 1)
    assert (view.winds, view.points, table.to_act) == (tuple("WNES"), (100, 200, 300, 400), (2,))


def test_a_record_may_leave_out_passes_and_next(tmp_path):
    first = DEAL | {"wall": "2z 4z 4z 1m"}
    second = DEAL | {"wall": "2z 4z 4z 1m 1m", "honba": 1}
    moves = ["2z", "4z", "4z", "1m", "ron", "2z", "4z", "4z", "1m", "tsumo"]
    assert findings(tmp_path, first | {"later": [second], "excerpt": True}, moves) == []


def test_a_false_ron_is_explained_though_the_seat_was_never_asked(tmp_path):
    found = findings(tmp_path, DEAL | {"wall": "1m 4m"}, ["1m", "4m", (0, "ron")])
    assert [code for code, _ in found] == ["illegal_action"]
    assert "hand 1 (East 1): seat 0 cannot ron: it is furiten, having discarded" in found[0][1]


def test_a_fork_fills_in_the_tiles_that_a_record_never_showed(tmp_path):
    record = paipu.transcribe("riichi", DEAL | {"wall": "2z 4z"}, ["2z", "4z"], rules=RULES)
    with pytest.raises(paipu.PaipuError, match="leaves cards unknown"):
        record.fork(2)
    table = play(record.fork(1, seed=1, log=tmp_path / "fork.paipu"), "4z")
    run_down(table, lambda table: table.view(None).hand_number == 2)
    table.abort("enough")
    assert paipu.audit(tmp_path / "fork.paipu").ok
