"""Spreads long work over processes, or over a Dask cluster."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from paipu._arguments import checked_number, checked_text
from paipu._errors import PaipuError
from paipu._extras import needing
from paipu._words import quoted
from paipu.system.notices import notify

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 256
_MOST_ON_WINDOWS = 61  # all that a process pool can wait for there
_TIMEOUT = 15  # seconds to wait for a cluster


def checked_jobs(jobs: object) -> int:
    return checked_number(jobs, "jobs", 1, MOST_JOBS)


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, scheduler: str | None = None
) -> Iterator[Result]:
    """Each task's result, in the tasks' order, with only a few held in memory at a time.

    The work is done in `jobs` processes, or on the Dask cluster whose address is `scheduler`.
    """
    if scheduler is not None and jobs != 1:
        raise PaipuError("give jobs or a scheduler, not both: a cluster has its own workers")
    if scheduler is None and jobs == 1:
        yield from map(work, tasks)
        return
    with _processes(jobs) if scheduler is None else _cluster(scheduler) as (executor, workers):
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(executor.submit(work, task))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def _processes(jobs: int) -> "Iterator[tuple[Executor, int]]":
    from concurrent.futures import BrokenExecutor

    from paipu.system.process_pool import Pool

    if sys.platform == "win32" and jobs > _MOST_ON_WINDOWS:
        notify(f"using {_MOST_ON_WINDOWS} processes, not {jobs}: that is the most on Windows")
        jobs = _MOST_ON_WINDOWS
    pool = Pool(jobs)
    try:
        yield pool, jobs
    except BrokenExecutor as error:
        raise PaipuError("a worker process died; if memory ran out, use fewer jobs") from error
    finally:
        pool.abandon()


@contextmanager
def _cluster(address: str) -> "Iterator[tuple[Executor, int]]":
    """The scheduler itself hands a dead worker's tasks to another."""
    from concurrent.futures import CancelledError

    with needing("dask", "a scheduler"):
        dask: Any = import_module("distributed")
    cluster = f"the Dask cluster at {quoted(checked_text(address, 'a scheduler', 1000))}"
    try:
        client = dask.Client(address, timeout=_TIMEOUT, set_as_default=False)
    except (ValueError, RuntimeError, OSError) as error:
        advice = "give a running scheduler's address, like tcp://HOST:8786"
        raise PaipuError(f"cannot reach {cluster}; {advice}") from error
    try:
        try:
            client.wait_for_workers(1, timeout=_TIMEOUT)
        except TimeoutError:
            raise PaipuError(f"{cluster} has no workers") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except dask.KilledWorker as error:
        cause = "each worker that took one part of it died"
        raise PaipuError(f"{cluster} could not finish the work: {cause}") from error
    except (dask.comm.CommClosedError, CancelledError) as error:
        cause = "its scheduler went away, or cancelled it"
        raise PaipuError(f"{cluster} could not finish the work: {cause}") from error
    except ImportError as error:
        raise PaipuError(
            f"{cluster} needs this paipu on every machine; one lacks {error.name or 'a part of it'}"
        ) from error
    finally:
        client.close()
