import pytest

import paipu
from paipu import PaipuError, Table
from tests.support import play_on


@pytest.fixture(scope="module")
def record():
    """A game with chance after its third action."""
    table = Table("doudizhu", seed=4)
    for _ in range(3):
        table.act(table.to_act[0], "pass")
    return play_on(table).record()


def test_steps_show_each_decision_as_its_seat_met_it(record):
    table = Table("doudizhu", seed=4)
    for n, (seat, view, legal, action) in enumerate(record.steps()):
        assert (view, legal) == (table.view(seat), table.legal(seat))
        assert (record.state_at(n), record.view_at(n, seat)) == (table.state, view)
        assert action in legal
        table.act(seat, action)
    assert table.record() == record


def test_a_point_outside_the_game_is_refused(record):
    for n in (-1, len(record.actions) + 1, "2"):
        with pytest.raises(PaipuError, match=f"from 0 to {len(record.actions)}"):
            record.state_at(n)


def test_a_fork_names_its_parent_and_is_graded_arranged(record):
    fork = record.fork(10)
    assert fork.state == record.state_at(10)
    child = play_on(fork, seed=9).record()
    assert (child.parent, record.parent) == (record.id, None)
    assert child.id != record.id
    assert paipu.audit(child).deals == {"arranged": 1}


def test_a_fork_keeps_its_parents_chance_unless_given_a_seed(record):
    def redealt(fork):
        fork.act(*record.actions[2])
        assert paipu.audit(play_on(fork.copy()).record()).ok
        return fork.state

    assert redealt(record.fork(2)) == record.state_at(3)
    assert redealt(record.fork(2, seed=1)) == redealt(record.fork(2, seed=1)) != record.state_at(3)


def test_a_fork_of_a_fork_keeps_only_the_chance_that_came_before_it(record):
    child = record.fork(2, seed=1)
    child.act(*record.actions[2])
    child = play_on(child).record()
    assert child.fork(5).state == child.state_at(5)
    assert paipu.audit(play_on(child.fork(1)).record()).ok
    assert child.fork(5).events_for(0)[0].forks[0].seed is None


def test_a_fork_at_the_end_is_over(record):
    fork = record.fork(len(record.actions))
    assert (fork.over, fork.scores) == (True, record.scores)
    assert paipu.audit(fork.record()).ok


def test_records_are_a_source(record, tmp_path):
    other = play_on(Table("doudizhu", seed=5)).record()
    assert list(paipu.read([record, other])) == [record, other]
    assert paipu.audit(paipu.read([record, other])).games == 2
    assert Table.resume(record).digest == record.digest
    with pytest.raises(paipu.LogError, match="a frame is bytes"):
        paipu.audit([tmp_path])


def test_only_records_are_written(tmp_path):
    with pytest.raises(PaipuError, match="takes records, not Table"):
        paipu.write(tmp_path / "log", Table("doudizhu"))


@pytest.mark.parametrize("aborted", [False, True])
@pytest.mark.parametrize(("clock", "ended"), [(None, None), (lambda: 9, 9)])
def test_a_game_ends_at_the_time_of_its_last_step_or_at_none(aborted, clock, ended):
    begun = play_on(paipu.Table("doudizhu", seed=1, clock=lambda: 1), most=3)
    table = paipu.Table.resume(begun.record(), clock=clock)
    table.abort("left") if aborted else play_on(table)
    assert (table.record().started, table.record().ended) == (1, ended)
