"""The suite that every store passes, ours or a user's."""

import asyncio
import inspect
import os
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

from paipu.log.stores.protocol import Change, Store

Opener = Callable[[], Store | Awaitable[Store]]

_TIMEOUT_SECONDS = 20  # seconds for each check
_NEVER = 2**53
_EVERY_BYTE = bytes(range(256))


def check_store(open_store: Opener) -> None:
    """Raises `AssertionError`, naming the rule, if a store breaks one.

    Each call of `open_store`, which may be async, gives a new store on the same storage, as another
    process would get. Tables are left behind there, so it must be storage for testing.
    """
    # In a thread, so that it can be called whether or not an event loop is running.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _check_all(open_store)).result()


async def _check_all(open_store: Opener) -> None:
    for check in _CHECKS:
        one, other = await _opened(open_store), await _opened(open_store)
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await check(one, other)
        except Exception as error:
            rule = check.__name__.strip("_").replace("_", " ")
            problem = str(error) if isinstance(error, AssertionError) else repr(error)
            raise AssertionError(f"the store breaks the rule that {rule}: {problem}") from error
        finally:
            await one.close()
            await other.close()
    store, table = await _opened(open_store), _new_id()
    await store.write([_change(table, 0, b"kept")])
    await store.close()
    store = await _opened(open_store)
    try:
        _expect(await _frames(store, table), [b"kept"], "the frames after closing and opening")
    finally:
        await store.close()


async def _opened(open_store: Opener) -> Store:
    store = open_store()
    return await store if inspect.isawaitable(store) else store


def _new_id() -> str:
    return os.urandom(8).hex()


def _change(table: str, version: int, frame: bytes = b"", due: int | None = None) -> Change:
    return Change(table, version, frame, b"note" + frame, table.encode() + frame[:8], due)


def _expect(found: object, wanted: object, what: str) -> None:
    if found != wanted:
        raise AssertionError(f"{what} should be {wanted!r:.200}, not {found!r:.200}")


async def _frames(store: Store, table: str, start: int = 0) -> list[bytes]:
    return [frame for frame, _ in await store.load(table, start)]


async def _summaries(store: Store, table: str) -> list[bytes]:
    return [each for each in await store.live() if each.startswith(table.encode())]


async def _changes_come_back_as_written_and_in_order(one: Store, other: Store) -> None:
    table = _new_id()
    _expect(list(await one.load(table, 0)), [], "an unknown table's changes")
    frames = [_EVERY_BYTE, b"", _EVERY_BYTE * 4096, *(bytes([n]) for n in range(10, 0, -1))]
    for version, frame in enumerate(frames):
        _expect(list(await one.write([_change(table, version, frame)])), [True], "a write")
    found = [tuple(each) for each in await other.load(table, 0)]
    _expect(found, [(frame, b"note" + frame) for frame in frames], "the frames and notes")
    _expect({type(part) for each in found for part in each}, {bytes}, "their types")
    for start in (3, len(frames), len(frames) + 1):
        _expect(await _frames(other, table, start), frames[start:], f"the frames from {start}")


async def _a_version_is_taken_only_once(one: Store, other: Store) -> None:
    table = _new_id()
    await one.write([_change(table, 0, b"a", _NEVER)])
    await one.write([_change(table, 1, b"b", _NEVER)])
    for late in (_change(table, 0, b"x", 1), _change(table, 1, b"x"), _change(table, 1, b"b")):
        _expect(list(await other.write([late])), [False], f"writing version {late.version} again")
    _expect(await _frames(one, table), [b"a", b"b"], "the frames")
    _expect(await _summaries(one, table), [table.encode() + b"b"], "the summary")
    _expect(table in await one.claim(2, _NEVER, 1000), False, "a claim by the loser's due")
    await one.write([_change(table, 2)])


async def _one_conflict_spares_the_rest_of_its_group(one: Store, other: Store) -> None:
    tables = [_new_id() for _ in range(300)]
    taken = (tables[1], tables[200])
    await other.write([_change(table, 0, b"first") for table in taken])
    won = await one.write([_change(table, 0, b"second") for table in tables])
    _expect(list(won), [table not in taken for table in tables], "the outcomes")
    for table in (*tables[:3], *tables[199:202], tables[-1]):
        _expect(await _frames(other, table), [b"first" if table in taken else b"second"], "frames")


async def _a_race_has_one_winner(one: Store, other: Store) -> None:
    tables, winners = [_new_id() for _ in range(4)], []
    for version in range(10):
        ones, others = await asyncio.gather(
            one.write([_change(table, version, b"one") for table in tables]),
            other.write([_change(table, version, b"other") for table in reversed(tables)]),
        )
        _expect(list(ones), [not won for won in reversed(others)], "the outcomes")
        winners.append(b"one" if ones[0] else b"other")
    _expect(await _frames(one, tables[0]), winners, "the frames")


async def _live_gives_the_last_summary_until_the_end(one: Store, other: Store) -> None:
    table = _new_id()
    for version, frame in enumerate((b"a", b"b")):
        await one.write([_change(table, version, frame, _NEVER)])
        _expect(await _summaries(other, table), [table.encode() + frame], "the summaries")
    count = len(await other.live())
    await one.write([Change(table, 2, b"", b"", b"", _NEVER)])
    _expect(len(await other.live()), count, "the count with an empty summary")
    await one.write([_change(table, 3)])
    _expect(len(await other.live()), count - 1, "the count after the end")


async def _due_work_is_claimed_once_until_the_lease_ends(one: Store, other: Store) -> None:
    tables = sorted(_new_id() for _ in range(20))
    await one.write([_change(table, 0, due=100) for table in tables])

    async def claimed(store: Store, now: int, until: int, limit: int = 1000) -> list[str]:
        return sorted(set(await store.claim(now, until, limit)) & set(tables))

    _expect(await claimed(one, 99, 200), [], "a claim before anything is due")
    few = await claimed(one, 100, 200, limit=3)
    _expect(len(few), 3, "the size of a claim limited to 3")
    ones, others = await asyncio.gather(claimed(one, 100, 200), claimed(other, 100, 200))
    _expect(sorted(few + ones + others), tables, "three claims together")
    _expect(await claimed(other, 199, 300), [], "a claim during the lease")
    won = await one.write([_change(tables[0], 1, due=500), _change(tables[1], 1)])
    _expect(list(won), [True, True], "writes during the lease")
    _expect(await claimed(other, 200, 600), tables[2:], "a claim after the lease")
    _expect(await claimed(other, 500, 600), tables[:1], "a claim at the due of a later write")
    await one.write([_change(table, 1 + (table == tables[0])) for table in tables[:1] + tables[2:]])


async def _a_watcher_hears_of_other_writers(one: Store, other: Store) -> None:
    table = _new_id()
    await one.live()
    notices: AsyncGenerator[str | None, None]
    async with aclosing(other.watch()) as notices:
        _expect(await anext(notices), None, "the first notice")
        for version in range(2):
            await one.write([_change(table, version)])
            while await anext(notices) not in (table, None):
                pass
            _expect(len(await other.load(table, 0)), version + 1, "the changes after a notice")


_CHECKS = (
    _changes_come_back_as_written_and_in_order,
    _a_version_is_taken_only_once,
    _one_conflict_spares_the_rest_of_its_group,
    _a_race_has_one_winner,
    _live_gives_the_last_summary_until_the_end,
    _due_work_is_claimed_once_until_the_lease_ends,
    _a_watcher_hears_of_other_writers,
)
