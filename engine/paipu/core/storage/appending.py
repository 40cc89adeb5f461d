"""Adds games to a log file."""

from collections.abc import Iterator
from contextlib import contextmanager

from paipu._errors import LogError
from paipu._ext.core.frames import split_array
from paipu.core.storage.codec import ends_closed
from paipu.core.storage.stored_games import stored_games_of
from paipu.log.file import LogFile
from paipu.log.frames import HEADER
from paipu.log.sources import FilePath


def open_for_new_game(path: FilePath, *, sync: bool) -> LogFile:
    """The log, made if need be; refused unless it ends with a closed game."""
    file = LogFile(path, sync=sync)
    try:
        last, _ = split_array(file.last_body() or b"") or (b"", 0)
        if file.size and not ends_closed(last):
            _explain_ending(path)
    except BaseException:
        file.close()
        raise
    return file


def _explain_ending(path: FilePath) -> None:
    last = None
    for last in stored_games_of(path):  # noqa: B007
        pass
    resume = f"paipu.Table.resume({str(path)!r})"
    if last is not None and last.damage is not None:
        torn = last.damage.code == "torn_tail"
        advice = f"{resume} sets that aside" if torn else "write to another file"
        raise LogError(f"cannot add to {path}: {last.damage.message}; {advice}")
    if last is not None and not ends_closed(last.stored):
        raise LogError(
            f"cannot add to {path}: its last game is unfinished; resume it with "
            f"`paipu play --resume {path}`, or abort it with {resume}.abort('why')"
        )


@contextmanager
def appending(path: FilePath) -> Iterator[LogFile]:
    """A log for many whole games, which waits for the disk once, at the end."""
    file = open_for_new_game(path, sync=False)
    try:
        yield file
        file.flush()
    finally:
        file.close()


def append_games(file: LogFile, frames: bytes) -> None:
    file.append(frames if file.size else HEADER + frames)
