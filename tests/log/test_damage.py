"""A log that is cut or changed anywhere is reported, and never taken for another game.

Set PAIPU_EVERY_VALUE=1 to try all 255 other values of each byte.
"""

import os
import warnings
from itertools import accumulate

import pytest

import paipu
from tests import forgery
from tests.forgery import HEADER, findings
from tests.log.games import MOVES, frames_of, play, short_game

# One game written whole, and one a step at a time.
FIRST, SECOND = short_game(1), short_game(2)
FRAMES = [bytes(FIRST), *frames_of(2)]
FRAMES[1] = FRAMES[1].removeprefix(HEADER)
LOG = b"".join(FRAMES)
ENDS = list(accumulate(map(len, FRAMES)))
HEAD_SIZE = 16


def codes(log):
    return [code for code, _ in findings(log)]


def read_until_refused(log):
    records = []
    try:
        records.extend(paipu.read(log))
    except paipu.LogError:
        return records, True
    return records, False


def resumed(log):
    """The table, and whether a torn tail was warned of."""
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        table = paipu.Table.resume(log)
    return table, any("cut short" in str(warning.message) for warning in warned)


def assert_resumes_from_whole_frames(log, whole):
    if not whole:
        with pytest.raises(paipu.LogError):
            resumed(log)
        return
    table, warned = resumed(log)
    assert warned == (len(log) != ENDS[whole - 1])
    if whole == 1:
        assert table.record() == FIRST
    else:
        assert play(table, MOVES[whole - 2 :]).record() == SECOND


def with_byte(at, value):
    return LOG[:at] + bytes([value]) + LOG[at + 1 :]


def test_the_whole_log_is_sound():
    assert read_until_refused(LOG) == ([FIRST, SECOND], False)
    assert findings(LOG) == []


def test_a_cut_inside_a_frame_is_a_torn_tail_and_loses_no_whole_frame():
    for cut in set(range(1, len(LOG))) - set(ENDS):
        whole = sum(end < cut for end in ENDS)
        assert codes(LOG[:cut]) == ["torn_tail"], cut
        assert read_until_refused(LOG[:cut]) == ([FIRST][:whole], True), cut
        assert_resumes_from_whole_frames(LOG[:cut], whole)


def test_a_cut_between_steps_leaves_an_unfinished_game():
    for whole, cut in enumerate(ENDS[1:-1], 2):
        assert codes(LOG[:cut]) == ["unfinished"]
        first, second = paipu.read(LOG[:cut])
        assert (first, second.over, second.actions) == (FIRST, False, SECOND.actions[: whole - 2])
        assert_resumes_from_whole_frames(LOG[:cut], whole)


def test_a_cut_between_games_leaves_a_valid_shorter_log():
    assert findings(LOG[: ENDS[0]]) == []
    assert list(paipu.read(LOG[: ENDS[0]])) == [FIRST]


@pytest.mark.parametrize("use", [paipu.audit, paipu.Table.resume, lambda s: next(paipu.read(s))])
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"seat,move\n0,pass\n" * 9, "not a paipu log"),
        (bytes(99), "not a paipu"),
    ],
)
def test_what_is_no_log_is_refused(use, data, message):
    with pytest.raises(paipu.LogError, match=message):
        use(data)


def other_values(byte):
    every = os.environ.get("PAIPU_EVERY_VALUE")
    return set(range(256) if every else [0, byte ^ 1, byte ^ 0xFF]) - {byte}


def test_any_changed_byte_is_damage_and_never_a_torn_tail():
    for at, byte in enumerate(LOG):
        for value in other_values(byte):
            log = with_byte(at, value)
            if at == len(HEADER) - 1 and value:
                with pytest.raises(paipu.LogError, match="upgrade paipu"):
                    paipu.audit(log)
            else:
                assert set(codes(log)) == {"damaged"}, (at, value)
            records, refused = read_until_refused(log)
            assert refused and records == [FIRST][: at >= ENDS[0]], (at, value)
            with pytest.raises(paipu.LogError):
                paipu.Table.resume(log)


def test_a_length_that_reaches_past_the_end_is_damage():
    log = with_byte(ENDS[2] + 3, 1)
    (finding,) = paipu.audit(log).findings
    assert (finding.code, finding.game, finding.number) == ("damaged", SECOND.id, 2)
    assert f"bytes {ENDS[2]} to {ENDS[3]}" in finding.message


@pytest.mark.parametrize("zeros", [1, 15, 16, 4096, 600_000])
def test_zeros_after_the_last_frame_are_a_torn_tail(zeros):
    for whole, end in enumerate(ENDS, 1):
        assert codes(LOG[:end] + bytes(zeros)) == ["torn_tail"]
        assert_resumes_from_whole_frames(LOG[:end] + bytes(zeros), whole)


def test_zeros_from_any_byte_on_past_the_end_are_a_torn_tail():
    for cut in range(1, len(LOG)):
        log = LOG[:cut].ljust(len(LOG) + 1, b"\0")
        whole = sum(log.startswith(LOG[:end]) for end in ENDS)
        assert codes(log) == ["torn_tail"], cut
        assert_resumes_from_whole_frames(log, whole)


def test_zeros_that_end_with_the_frame_are_torn_only_if_there_are_sixteen():
    assert codes(LOG[:-16] + bytes(16)) == ["torn_tail"]
    assert codes(LOG[:-15] + bytes(15)) == ["damaged"]


def test_zeros_in_the_middle_are_damage():
    for start in range(len(HEADER) + HEAD_SIZE, ENDS[-2] - 32, 7):
        log = LOG[:start] + bytes(32) + LOG[start + 32 :]
        assert set(codes(log)) == {"damaged"}, start


def test_what_is_appended_after_a_cut_does_not_vanish():
    third = short_game(3)
    for cut in set(range(len(HEADER), len(LOG))) - set(ENDS):
        report = paipu.audit(LOG[:cut] + bytes(third))
        assert {finding.code for finding in report.findings} <= {"damaged", "unfinished"}, cut
        assert not report.ok
        assert sum(report.deals.values()) == 1 + (cut > ENDS[0]), cut


def test_frames_that_claim_to_hold_one_another_are_not_each_read_to_their_end():
    log = (HEADER + forgery.head(24_000)) * 3_000
    assert len(findings(log)) < 10


@pytest.mark.parametrize("edit", ["dropped", "repeated", "swapped"])
def test_whole_frames_out_of_place_are_found(edit):
    for place in range(1, len(FRAMES) - 1):
        one, following = FRAMES[place : place + 2]
        put = {"dropped": [following], "repeated": [one, one, following]}
        log = forgery.spliced(FRAMES, place, 2, *put.get(edit, [following, one]))
        assert findings(log)
        records, refused = read_until_refused(log)
        assert refused or all(r in (FIRST, SECOND) or not r.over for r in records)


@pytest.mark.parametrize("body", [b"", b"\x90", b"\x01", b"\xdc", b"\xdd\0\0", b"\x80"])
def test_a_sound_frame_that_holds_no_events_is_damage(body):
    assert codes(LOG + forgery.frame(body)) == ["damaged"]


@pytest.mark.parametrize("size", [1, 7, 100])
def test_it_makes_no_difference_how_the_bytes_arrive(size):
    for log in (LOG, LOG[:-9], LOG + bytes(40), with_byte(ENDS[0] + 4, 9), with_byte(30, 0xFF)):
        pieces = [log[start : start + size] for start in range(0, len(log), size)]
        assert findings(pieces) == findings(log)


def test_logs_joined_end_to_end_are_a_log():
    assert list(paipu.read(LOG + LOG)) == [FIRST, SECOND] * 2
