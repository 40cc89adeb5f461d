"""A table's moves cost no more as its log grows, and its steps stay apart."""

import pickle
from hashlib import sha256

import pytest

import paipu
from paipu import IllegalAction, PaipuError, Table, _limits
from paipu.core.loading import registry
from paipu.core.storage.codec import encode_events
from tests.marathon import EARLY, LATE, Go, Marathon, Work


@pytest.fixture(autouse=True)
def marathon():
    with registry.installed(Marathon()):
        yield


def played(moves, **more):
    table = Table("marathon", seed=1, clock=lambda: 1e9, sync=False, **more)
    for move in range(moves):
        table.act(move % 2, Go(1))
    return table


def act(table, seat):
    table.act(seat, Go(1))


def prepare_two_and_commit_one(table, seat):
    kept, _ = (table.prepare(seat, Go(size)) for size in (1, 2))
    table.commit(kept)


def work_of(table, move):
    work, known = Work(), len(table.events_for(0))
    for _ in range(9):
        with work.of_a_round():
            for seat in (0, 1):
                move(table, seat)
                known += len(table.events_for(0, known))
                assert table.receipt(1).digest == table.digest
                assert table.receipt(0).id == table.id
    return work


@pytest.mark.parametrize("move", [act, prepare_two_and_commit_one])
@pytest.mark.parametrize("logged", [False, True])
def test_a_move_and_its_receipts_cost_as_much_late_as_early(tmp_path, move, logged):
    logs = [tmp_path / name if logged else None for name in ("early", "late")]
    with played(EARLY // 2, log=logs[0]) as early, played(LATE // 2, log=logs[1]) as late:
        work_of(late, move).assert_no_more_than(work_of(early, move))


def test_so_they_do_at_a_resumed_table():
    early, late = (Table.resume(played(events // 2).record()) for events in (EARLY, LATE))
    work_of(late, act).assert_no_more_than(work_of(early, act))


def test_the_last_move_does_not_go_over_the_log_again(tmp_path):
    works = Work(), Work()
    for moves, work in zip((EARLY // 2, LATE // 2), works, strict=True):
        table = played(moves - 1, rules={"moves": moves}, log=tmp_path / str(moves))
        with work.of_a_round():
            step = table.prepare(1, Go(1))
        assert table.commit(step)[-1].digest.hex() == table.record().digest
    works[1].assert_no_more_than(works[0])


def test_each_receipt_of_a_long_game_is_the_hash_of_the_log_as_far_as_the_seat_saw():
    table = played(0)
    for _ in range(200):
        table.act(0, Go(1))
        called = sha256(encode_events(table.events)).hexdigest()
        table.act(1, Go(2))
        assert table.receipt(0).digest == table.receipt().digest == called
        assert table.receipt(1).digest == sha256(encode_events(table.events)).hexdigest()


def test_steps_that_are_dropped_or_refused_leave_no_trace(tmp_path):
    with played(0, rules={"moves": 400}, log=tmp_path / "log") as table:
        for move in range(400):
            steps = [table.prepare(move % 2, Go(size)) for size in (2, 1, 2)]
            steps.append(table.prepare_abort("no"))
            with pytest.raises(IllegalAction):
                table.prepare(move % 2, Go(3))
            table.commit(steps[1])
            for step in steps:
                with pytest.raises(PaipuError, match="not prepared from this table"):
                    table.commit(step)
    plain = played(400, rules={"moves": 400})
    assert table.events == plain.events
    assert bytes(next(paipu.read(tmp_path / "log"))) == bytes(plain.record())


def test_a_copy_and_its_original_take_their_own_steps():
    table = played(300)
    step, copy = table.prepare(0, Go(1)), table.copy()
    with pytest.raises(PaipuError, match="not prepared from this table"):
        copy.commit(step)
    table.commit(step)
    assert (copy.events, copy.digest) == (played(300).events, played(300).digest)
    copy.commit(copy.prepare(0, Go(2)))
    assert (table.events, table.digest) == (played(301).events, played(301).digest)


def test_a_prepared_step_counts_the_earlier_events_towards_the_limit():
    table = played(0, rules={"moves": _limits.GAME_EVENTS})
    with pytest.raises(PaipuError, match="has reached the limit"):
        while True:
            table.act(table.to_act[0], Go(1))
    with pytest.raises(PaipuError, match="has reached the limit"):
        table.prepare(table.to_act[0], Go(1))


def test_a_table_with_a_long_log_pickles_and_plays_on():
    table = played(300)
    assert len(bytes(table.record())) > 4096
    table = Table.resume(table.record())  # without the clock, which does not pickle
    twin = pickle.loads(pickle.dumps(table))
    act(table, 0)
    act(twin, 0)
    assert twin.digest == table.digest
