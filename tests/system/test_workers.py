import multiprocessing

import pytest

from paipu.system.workers import in_order


def first_ends_and_the_rest_never(task):
    while task:
        pass
    return task


def fails_or_never_ends(task):
    return 1 / first_ends_and_the_rest_never(task)


def test_workers_break_off_when_their_results_are_no_longer_wanted():
    others = multiprocessing.active_children()
    results = in_order(first_ends_and_the_rest_never, range(9), 2)
    assert next(results) == 0
    workers = set(multiprocessing.active_children()) - set(others)
    with pytest.raises(KeyboardInterrupt):
        results.throw(KeyboardInterrupt)
    assert [worker.exitcode for worker in workers] == [0, 0]


def test_one_tasks_failure_does_not_wait_for_the_others():
    with pytest.raises(ZeroDivisionError):
        list(in_order(fails_or_never_ends, range(9), 2))
