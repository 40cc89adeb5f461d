import json

import pytest

from paipu.formats.results import Unreadable
from tests.formats.samples import (
    DEAL,
    MOVES,
    played,
    read_back,
    seeded,
    transcribed,
    with_nonces,
    written,
)


def edited(change):
    line = json.loads(written(seeded(), "jsonl"))
    change(line)
    [game] = read_back(json.dumps(line, sort_keys=True), "jsonl")
    return game


def test_a_line_survives_other_tools_and_keys_of_their_own():
    assert edited(lambda line: line.update(note="mine")) == seeded()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda line: line.update(scores=[9, 9, 9]), "wrong_digest"),
        (lambda line: line.update(players=["a", "b", "c"]), "wrong_digest"),
        (lambda line: line.pop("digest"), "unreadable_game"),
        (lambda line: line["events"][1].update(name="me"), "wrong_digest"),
        (lambda line: line["events"][4].update(kitty=["B", "R", "♠2"]), "wrong_deal"),
        (lambda line: line["events"][-2].update(scores=[9, 9, 9]), "wrong_scores"),
        (lambda line: line["events"].pop(), "wrong_digest"),
        (lambda line: line["events"].append({"type": "passed", "seat": 0}), "after_end"),
        (lambda line: line["actions"].append([0, "pass"]), "after_end"),
        (lambda line: line["actions"].pop(), "wrong_events"),
    ],
)
def test_an_edited_line_does_not_pass_as_the_original(change, code):
    assert edited(change).code == code


def test_a_fence_a_comment_and_whole_numbers_with_a_point_change_nothing():
    line = json.dumps(json.loads(written(seeded(), "jsonl"), parse_int=float))
    assert read_back(f"```json\n# Friday\n{line}\n```", "jsonl") == [seeded()]


def test_another_program_need_write_only_the_game_the_deal_and_the_moves():
    line = {"game": "doudizhu", "setup": DEAL, "actions": MOVES}
    lines = [json.dumps(line), "", "[1]", '{"game":', json.dumps(line | {"rule": {}}), "[" * 9999]
    good, *bad = read_back("\n".join(lines), "jsonl")
    assert good == transcribed(players=None)
    assert [problem.place for problem in bad] == ["line 3", "line 4", "line 5", "line 6"]


def test_no_value_in_any_field_crashes_the_reader_or_passes():
    record = played(with_nonces("doudizhu"), 1).record()
    line = json.loads(written(record, "jsonl"))
    for holder in (line, *line["events"]):
        for key, before in list(holder.items()):
            for value in (None, -1, 2**70, "x", [], [[1]], {}, [{}]):
                if value != before:
                    holder[key] = value
                    assert isinstance(read_back(json.dumps(line), "jsonl")[0], Unreadable), key
            holder[key] = before
