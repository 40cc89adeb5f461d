"""The one writer of a log file: what it promises when the disk, or its process, fails."""

import errno
import hashlib
import itertools
import os
import stat
import subprocess
import sys
import warnings

import pytest

import paipu
from paipu.core.model.events import Closed
from tests import forgery
from tests.log.games import MOVES, play, short_game, short_table

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "牌谱 1.paipu"


def failing(code, times=None, then=None):
    """Stands in for a system call, and fails the first `times` calls or all of them."""
    calls = itertools.count()

    def call(*arguments):
        if times is None or next(calls) < times:
            raise OSError(code, os.strerror(code))
        return then(*arguments)

    return call


def with_room_for(size):
    """Stands in for `os.write` on a disk that fills up."""
    write = os.write

    def write_some(descriptor, data):
        nonlocal size
        if not size:
            failing(errno.ENOSPC)()
        written = write(descriptor, data[:size])
        size -= written
        return written

    return write_some


def test_an_action_is_in_the_file_before_act_returns(path):
    table = short_table(log=path)
    for move in MOVES:
        assert next(paipu.read(path)) == table.record()
        play(table, [move])
    assert next(paipu.read(path)) == short_game()


@pytest.mark.parametrize("sync", [True, False])
def test_only_a_table_that_syncs_waits_for_the_disk(sync, path, monkeypatch):
    synced = []
    with short_table(log=path, sync=sync) as table:
        monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
        table.act(0, "bid 3")
    assert synced == [path.stat().st_size] * sync


def test_a_disk_that_fills_at_any_byte_leaves_the_table_and_file_as_they_were(path, monkeypatch):
    table = short_table(log=path)
    for move in MOVES:
        before = path.read_bytes(), table.events, table.state, table.digest
        for room in range(len(table.prepare(table.to_act[0], move).frame)):
            with monkeypatch.context() as disk:
                disk.setattr(os, "write", with_room_for(room))
                with pytest.raises(paipu.LogError, match="No space left"):
                    play(table, [move])
            assert (path.read_bytes(), table.events, table.state, table.digest) == before
        play(table, [move])
    assert list(paipu.read(path)) == [short_game()]


FILLING = """
import os, resource, signal, sys, paipu
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
table = paipu.Table("doudizhu", seed=1, log=sys.argv[1], sync=False)
resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]) + 300,) * 2)
try:
    while True:
        table.act(table.to_act[0], table.legal(table.to_act[0])[-1])
except paipu.LogError:
    print(table.digest)
"""


@posix
def test_a_write_that_the_system_itself_cuts_short_is_taken_back(path):
    digest = subprocess.check_output([sys.executable, "-B", "-c", FILLING, path], text=True)
    (record,) = paipu.read(path)
    assert record.actions and not record.over
    assert record.digest == digest.strip()


def test_a_full_disk_at_the_deal_leaves_the_log_free_and_as_it_was(path, monkeypatch):
    short_game(log=path)
    before = path.read_bytes()
    for start in (lambda: short_table(log=path), lambda: paipu.simulate("doudizhu", log=path)):
        with monkeypatch.context() as disk:
            disk.setattr(os, "write", with_room_for(50))
            with pytest.raises(paipu.LogError, match="No space left"):
                start()
        assert path.read_bytes() == before


def test_a_failed_sync_leaves_the_table_and_file_as_they_were(path, monkeypatch):
    table = short_table(log=path, sync=True)
    before = path.read_bytes(), table.events
    monkeypatch.setattr(os, "fsync", failing(errno.EIO, 1, os.fsync))
    with pytest.raises(paipu.LogError, match="cannot write"):
        table.act(0, "bid 3")
    assert (path.read_bytes(), table.events) == before
    play(table)
    assert list(paipu.read(path)) == [short_game()]


def test_a_file_that_cannot_be_cut_back_refuses_writes_until_it_is_resumed(path, monkeypatch):
    table = short_table(log=path, sync=True)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", failing(errno.EIO))
        with pytest.raises(paipu.LogError, match="cannot write"):
            table.act(0, "bid 3")
    with pytest.raises(paipu.LogError, match="could not be cut back"):
        table.act(0, "bid 3")
    assert play(paipu.Table.resume(path)).record() == short_game()


def test_an_interrupt_in_mid_write_takes_the_frame_back(path, monkeypatch):
    def interrupted(descriptor, data, write=os.write):
        write(descriptor, data[:5])
        raise KeyboardInterrupt

    table = short_table(log=path)
    with monkeypatch.context() as disk, pytest.raises(KeyboardInterrupt):
        disk.setattr(os, "write", interrupted)
        table.act(0, "bid 3")
    play(table)
    assert list(paipu.read(path)) == [short_game()]


# Prints each digest once `act` has returned it. Writes go a byte at a time, so that a kill is
# likely to fall inside one. It waits once in mid-game, since between games it holds no lock.
WRITING = """
import itertools, os, sys, paipu
write = os.write
os.write = lambda file, data: write(file, data[:1])
left = int(sys.argv[2])
for seed in itertools.count():
    table = paipu.Table("doudizhu", seed=seed, log=sys.argv[1], sync=False)
    while not table.over:
        table.act(table.to_act[0], table.legal(table.to_act[0])[-1])
        print(table.digest, flush=True)
        if not (left := left - 1):
            assert not table.over
            input()
"""


@pytest.mark.parametrize("heard", [1, 20, 150])
def test_a_process_killed_while_writing_resumes_with_every_acknowledged_action(heard, path):
    command = [sys.executable, "-c", WRITING, path, str(heard)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as writer:
        try:
            acknowledged = [writer.stdout.readline().strip() for _ in range(heard)]
            with pytest.raises(paipu.LogError, match="already has a writer"):
                paipu.Table.resume(path)
            print(file=writer.stdin, flush=True)
            acknowledged.append(writer.stdout.readline().strip())
        finally:
            writer.kill()
        acknowledged += writer.stdout.read().split()
    with warnings.catch_warnings(action="ignore"):
        table = paipu.Table.resume(path)
    kept = []
    for seed, record in enumerate(paipu.read(path)):
        again = paipu.Table("doudizhu", seed=seed)
        for seat, action in record.actions:
            again.act(seat, action)
            kept.append(again.digest)
    assert kept[: len(acknowledged)] == acknowledged
    assert len(kept) <= len(acknowledged) + 1
    while not table.over:
        table.act(table.to_act[0], table.legal(table.to_act[0])[-1])
    assert paipu.audit(path).ok


def torn(path, tail=b"\x94\xce\0\0\0\x09\xce"):
    with path.open("ab") as file:
        file.write(tail)
    return tail


def test_each_torn_tail_is_kept_in_a_file_of_its_own(path):
    short_table(log=path).close()
    for move, suffix in zip(MOVES, ["", "-2", "-3", "-4", "-5"], strict=True):
        tail = torn(path)
        with pytest.warns(RuntimeWarning, match=f"paipu.torn{suffix}$"):
            table = paipu.Table.resume(path, sync=False)
        play(table, [move]).close()
        assert path.with_suffix(f".paipu.torn{suffix}").read_bytes() == tail
    assert list(paipu.read(path)) == [short_game()]


def test_a_torn_tail_that_cannot_be_kept_stays_in_the_log(path, monkeypatch):
    short_table(log=path).close()
    torn(path)
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(paipu.LogError, match="cannot move the torn tail"):
        paipu.Table.resume(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_resuming_a_damaged_log_changes_nothing(path):
    play(short_table(log=path), MOVES[:3]).close()
    damaged = bytearray(path.read_bytes())
    damaged[-30] ^= 1
    path.write_bytes(damaged)
    for _ in range(2):  # the first refusal lets go of the lock
        with pytest.raises(paipu.LogError, match=r"cannot resume .* byte"):
            paipu.Table.resume(path)
    assert path.read_bytes() == damaged


# Each call draws its own seed, since to an audit the same game twice is a finding.
WRITERS = [
    lambda path: short_game(None, log=path),
    lambda path: paipu.simulate("doudizhu", log=path),
    lambda path: paipu.write(path, [short_game(None)]),
    lambda path: short_game(None).fork(len(MOVES), log=path),
]
each_writer = pytest.mark.parametrize("add", WRITERS, ids=["table", "simulate", "write", "fork"])


@pytest.mark.parametrize("second", [*WRITERS, paipu.Table.resume])
def test_a_second_writer_is_refused_and_the_first_goes_on(second, path):
    table = short_table(log=path)
    with pytest.raises(paipu.LogError, match="already has a writer"):
        second(path)
    play(table)
    assert list(paipu.read(path)) == [short_game()]


def test_a_closed_table_writes_no_more(path):
    table = short_table(log=path)
    table.close()
    with pytest.raises(paipu.LogError, match="is closed"):
        table.act(0, "bid 3")
    assert table.record() == next(paipu.read(path))


@posix
def test_a_disk_without_locks_is_not_said_to_have_a_writer(path, monkeypatch):
    monkeypatch.setattr("fcntl.flock", failing(errno.ENOLCK))
    with pytest.raises(paipu.LogError, match=r"cannot lock .*No locks"):
        short_table(log=path)


@each_writer
def test_writing_appends_and_never_overwrites(add, path):
    path.touch()
    add(path)
    before = path.read_bytes()
    add(path)
    assert path.read_bytes().startswith(before)
    assert path.read_bytes().count(forgery.HEADER) == 1
    report = paipu.audit(path)
    assert (report.ok, report.games) == (True, 2)


@each_writer
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (bytes(short_table().record()), "unfinished; resume it .* or abort it"),
        (bytes(short_game())[:-3], "cut short.*resume"),
        (bytes(short_game())[:-3] + b"abc", "checksum; write to another file"),
        (b"my only copy of something else entirely", "not a paipu log"),
        (bytes(short_game()).replace(b"paipu\x01", b"paipu\x02"), "format version 2"),
    ],
    ids=["unfinished", "torn", "damaged", "no log", "newer"],
)
def test_nothing_is_added_except_after_a_closed_game(add, content, message, path):
    path.write_bytes(content)
    with pytest.raises(paipu.LogError, match=message):
        add(path)
    assert path.read_bytes() == content


def test_a_nonce_that_looks_like_a_closing_event_closes_nothing(path):
    nonce = forgery.stored(Closed(bytes(32)))
    with paipu.Table.open("doudizhu", log=path, sync=False) as table:
        for name in "abc":
            table.sit(name, nonce_hash=hashlib.sha256(nonce).digest())
        table.reveal(0, nonce)
    assert next(paipu.read(path)).digest == table.digest
    with pytest.raises(paipu.LogError, match="unfinished"):
        short_table(log=path)


def test_a_log_written_into_itself_is_doubled_once(path):
    paipu.simulate("doudizhu", games=3, log=path)
    assert paipu.write(path, itertools.islice(paipu.read(path), 50)) == 3


@posix
@each_writer
def test_a_log_and_its_torn_tail_are_private_whatever_the_umask(add, path):
    umask = os.umask(0)
    try:
        add(path)
        torn(path)
        with pytest.warns(RuntimeWarning):
            paipu.Table.resume(path)
    finally:
        os.umask(umask)
    assert [stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()] == [0o600] * 2


@pytest.mark.parametrize("use", [*WRITERS, paipu.audit, paipu.Table.resume])
@pytest.mark.parametrize("name", ["", "no/such/folder", "a\0b", "x" * 300])
def test_a_path_that_cannot_be_a_log_is_refused(use, name, tmp_path):
    with pytest.raises(paipu.LogError, match=r"cannot (read|write)"):
        use(tmp_path / name)
