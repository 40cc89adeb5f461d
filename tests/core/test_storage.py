"""Prepare and commit, for callers who store frames themselves; and resuming from any source."""

import hashlib

import pytest

import paipu
from paipu import LogError, PaipuError, Table
from tests.support import play_on


def test_prepare_changes_nothing_until_the_commit():
    table = Table("doudizhu", seed=1)
    before = table.events, table.state, table.digest
    step = table.prepare(table.to_act[0], "bid 3")
    assert (table.events, table.state, table.digest) == before
    assert table.commit(step) == step.events == table.events[len(before[0]) :]


def test_committed_frames_end_to_end_are_the_log(tmp_path):
    def frames_of(table):
        def steps():
            yield table.prepare_sit("a", nonce_hash=hashlib.sha256(b"n").digest())
            yield table.prepare_sit("b")
            yield table.prepare_sit("c")
            yield table.prepare_reveal(0, b"n")
            yield table.prepare(table.to_act[0], "bid 3")
            yield table.prepare_abort("enough")

        return [(step.frame, table.commit(step))[0] for step in steps()]

    table = Table.open("doudizhu", seed=1)
    frames = frames_of(table)
    frames_of(Table.open("doudizhu", seed=1, log=tmp_path / "log"))
    for source in (frames, iter(frames), b"".join(frames), tmp_path / "log"):
        assert list(paipu.read(source)) == [table.record()]


def test_a_table_can_be_stored_before_anyone_sits():
    table = Table.open("doudizhu")
    step = table.prepare_save()
    table.commit(step)
    assert Table.resume([step.frame]).commitment == table.commitment
    assert table.prepare_save().frame == b""


def test_a_step_is_committed_once_and_only_to_the_table_as_it_was():
    table = Table("doudizhu", seed=1)
    first, second = (table.prepare(table.to_act[0], call) for call in ("pass", "bid 1"))
    with pytest.raises(PaipuError, match="not prepared from this table"):
        table.copy().commit(first)
    table.commit(first)
    third = table.prepare(table.to_act[0], "pass")
    table.act(table.to_act[0], "bid 1")
    for stale in (first, second, third):
        with pytest.raises(PaipuError, match="not prepared from this table"):
            table.commit(stale)


def test_a_game_resumed_after_every_move_is_the_same_game():
    whole = Table("doudizhu", seed=5)
    frames = [whole.prepare_save().frame]
    for _ in range(3):
        whole.act(whole.to_act[0], "pass")  # so that chance is needed in mid-game
    for seat, action in play_on(whole).record().actions:
        frames.append(Table.resume(frames).prepare(seat, action).frame)
    finished = Table.resume(frames)
    assert (finished.over, finished.digest, finished.events) == (True, whole.digest, whole.events)


def test_a_resumed_file_goes_on_being_written(tmp_path):
    log = tmp_path / "log"
    play_on(Table("doudizhu", seed=1, log=log, sync=False))
    with Table("doudizhu", seed=2, log=log, sync=False) as table:
        play_on(table, most=9)
    with pytest.raises(LogError, match="closed"):
        play_on(table)
    finished = play_on(Table.resume(log, sync=False))
    assert list(paipu.read(log))[1] == finished.record()
    assert paipu.audit(log).ok


def test_resuming_a_missing_log_does_not_create_it(tmp_path):
    with pytest.raises(LogError, match="cannot read"):
        Table.resume(tmp_path / "none")
    assert not list(tmp_path.iterdir())


def test_records_are_written_with_their_digests_intact(tmp_path):
    records = [play_on(Table("doudizhu", seed=seed)).record() for seed in range(3)]
    assert paipu.write(tmp_path / "log", records[:2]) == 2
    paipu.write(tmp_path / "log", records[2:])
    assert list(paipu.read(tmp_path / "log")) == records
