"""Other people's records: the public ones, and small ones in each format."""

import gzip
import json

import pytest

import paipu
from paipu.core.machine.referee import Referee
from paipu.core.model.hooks.importer import Rejected
from tests.games.mahjong.tables import GAME
from tests.support import public_records

TEXT = """\
Match abc
Wind 0
Player 0 Deal W3 W6 W9 B3 B6 B9 T3 T6 T9 F1 F2 F3 F4
Player 1 Deal W3 W3 B2 B2 B2 T8 T8 T8 J3 J3 J3 J2 J2
Player 2 Deal W1 W2 W4 W5 W6 W7 W8 W9 B2 B3 B4 J1 J1
Player 3 Deal W1 W5 W9 B1 B5 B9 T1 T5 T9 F1 F2 F3 F4
Player 0 Draw F1
Player 0 Play W3
Player 2 Hu W3 Ignore Player 1 Peng W3
Fan 20 清龙*1+门前清*1+缺一门*1+边张*1
Score -28 -8 44 -8
"""


def read(text):
    (importer,) = [each for each in GAME.importers() if each.recognises(text[:4096])]
    return [
        found
        if isinstance(found, Rejected)
        else paipu.transcribe(GAME, found.setup, found.actions, **found.keywords)
        for found in importer.read(iter(text.splitlines()))
    ]


def faults(record):
    referee = Referee(GAME, record.events)
    referee.run()
    return [fault.code for fault in referee.faults]


def public(name):
    data = (public_records("mahjong") / name).read_bytes()
    return (gzip.decompress(data) if name.endswith(".gz") else data).decode()


@pytest.mark.parametrize(
    ("name", "hands", "wins"),
    [
        ("botzone_sample.txt", 16, 14),
        ("botzone_judge_logs.jsonl.gz", 65, 56),
        ("salasasa_match.json", 16, 16),
    ],
)
def test_every_public_record_replays_to_its_recorded_result(name, hands, wins):
    records = read(public(name))
    assert [faults(record) for record in records] == [[]] * hands
    assert all(record.scores == record.events[-2].scores for record in records)
    totals = [json.loads(record.events[-2].facts).get("fan") for record in records]
    assert sum(map(bool, totals)) == wins


def test_a_losing_claim_is_kept():
    (record,) = read(TEXT)
    assert [(seat, str(action)) for seat, action in record.actions[1:]] == [
        (2, "win"),
        (1, "pung 3m"),
    ]
    assert faults(record) == []


def test_a_pass_that_the_record_leaves_out_is_supplied():
    (record,) = read(TEXT.replace(" Ignore Player 1 Peng W3", ""))
    assert (record.actions[-1][0], str(record.actions[-1][1])) == (1, "pass")
    assert record.scores == (-28, -8, 44, -8)


@pytest.mark.parametrize(
    ("true", "false", "code"),
    [
        ("Fan 20", "Fan 21", "wrong_scores"),
        ("-28 -8 44", "-8 -28 44", "wrong_scores"),
        ("Play W3", "Play W1", "not_held"),
        ("Player 2 Hu", "Player 3 Hu", "illegal_action"),
    ],
)
def test_a_false_record_is_a_finding(true, false, code):
    (record,) = read(TEXT.replace(true, false))
    assert faults(record) == [code]


def test_an_untidy_file_reads_like_a_clean_one():
    untidy = "My hands\n\n" + TEXT.lower().replace(" ", "\t").replace("\n", " \n\n") + "The end"
    assert read(untidy)[0].events == read(TEXT)[0].events


def test_one_damaged_hand_loses_no_other():
    first, damaged, last = read(TEXT + TEXT.replace("Draw F1", "Draw F9") + TEXT)
    assert first.scores == last.scores == (-28, -8, 44, -8)
    assert damaged.reason.startswith("line 18: 'F9' is no tile")


def test_judge_logs_may_be_indented_bare_listed_or_damaged():
    lines = public("botzone_judge_logs.jsonl.gz").splitlines()[:2]
    scores = [record.scores for record in read("\n".join(lines))]
    indented = "\n".join(json.dumps(json.loads(line)["logs"], indent=2) for line in lines)
    assert [record.scores for record in read(indented)] == scores
    assert [record.scores for record in read(f"[{','.join(lines)}]")] == scores
    cut, whole = read(f"{lines[0][:9000]}\n{lines[1]}")
    assert (cut.place, whole.scores) == ("line 1", scores[1])


@pytest.mark.parametrize("opening", [b'{"logs": [], "canHu": "', b'{"game_title": "'])
def test_bytes_that_are_no_text_spoil_only_their_own_document(opening, tmp_path):
    (tmp_path / "hand.json").write_bytes(opening + b'\xff"}')
    (finding,) = paipu.audit(tmp_path / "hand.json", encoding="utf-8").findings
    assert (finding.code, finding.place) == ("unreadable_game", "line 1")
    assert "not text" in finding.message


def test_a_draw_that_is_not_from_the_declared_wall_is_refused():
    line = public("botzone_judge_logs.jsonl.gz").splitlines()[0]
    (rejected,) = read(line.replace('"tile":"T7"', '"tile":"T8"', 1))
    assert "seat 0's draw 1 is 8s, but the wall has 7s" in rejected.reason


def test_salasasa_kongs_flowers_and_players():
    hand = {
        "current_round": 5,
        "seats": [1, 0, 2, 3],
        "p0_tiles": [11, 11, 11, 11, 14, 15, 16, 27, 28, 29, 32, 33, 45, 45],
        "p1_tiles": [19, 19, 19, 21, 25, 29, 31, 35, 39, 41, 42, 43, 51],
        "p2_tiles": [12, 15, 18, 21, 25, 29, 31, 35, 39, 41, 42, 43, 44],
        "p3_tiles": [12, 15, 18, 21, 25, 29, 31, 35, 39, 41, 42, 43, 44],
        "tiles_list": [22, 47, 34],
        "action_ticks": [
            *(["bh", 51, 1, "F"], ["bd", 47, 1], ["reset", 0], ["ag", 11, "F"], ["gd", 34]),
            *(["hu_self", 0, 15, [], [69, -23, -23, -23]], ["end"]),
        ],
    }
    # Out with Replacement Tile 8, Fully Concealed Hand 4, Concealed Kong 2, a pung of terminals 1.
    title = {f"p{n}_name": name for n, name in enumerate("甲乙丙丁")}
    (record,) = read(json.dumps({"game_title": title, "game_round": {"round_index_1": hand}}))
    opening = ["pass", "flower 1f", "pass", "pass", "pass"]
    assert [str(action) for _, action in record.actions] == [*opening, "kong 1m", "win"]
    assert (record.players[:2], record.rules.round_wind) == (("乙", "甲"), "S")
    assert faults(record) == []
    assert record.scores == (69, -23, -23, -23)


@pytest.mark.parametrize(("cut", "found"), [(0, []), (2, ["unfinished"])])
def test_a_salasasa_hand_is_drawn_only_when_its_wall_is_empty(cut, found, tmp_path):
    """Each seat discards what it draws, and lets every claim go. The flowers are at the back."""
    kinds = [*range(11, 20), *range(21, 30), *range(31, 40), *range(41, 48)]
    tiles = [*kinds * 4, *range(51, 59)]
    wall = tiles[53:]
    ticks = [["c", tiles[13], "T"]]
    for tile in wall[: len(wall) - cut]:
        ticks += [["d", tile], ["c", tile, "T"]]
    hand = {"current_round": 1, "seats": [0, 1, 2, 3], "tiles_list": wall, "p0_tiles": tiles[:14]}
    hand |= {f"p{seat}_tiles": tiles[13 * seat + 1 :][:13] for seat in (1, 2, 3)}
    hand["action_ticks"] = [*ticks, ["liuju"], ["end"]]
    path = tmp_path / "match.json"
    path.write_text(json.dumps({"game_title": {}, "game_round": {"round_index_1": hand}}))
    assert [finding.code for finding in paipu.audit(path).findings] == found
    (record,) = read(path.read_text())
    assert record.scores == (None if cut else (0, 0, 0, 0))
    assert "pass" in [str(action) for _, action in record.actions]
