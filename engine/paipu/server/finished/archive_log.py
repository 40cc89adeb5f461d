"""The log that games are archived to, which a killed run may have left with a torn tail."""

import os
from collections import deque
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from paipu._words import printable
from paipu.auditor.export.duplicates import KnownGames
from paipu.core.record import Record
from paipu.core.storage.appending import append_games, open_for_new_game
from paipu.core.storage.stored_games import stored_games_of
from paipu.log.file import LogFile
from paipu.log.frames import HEADER
from paipu.log.sources import file_chunks
from paipu.system.notices import notify


class ArchiveLog:
    """Holds the log's lock until it is closed."""

    def __init__(self, path: Path) -> None:
        with closing(LogFile(path, sync=False)) as file:
            mend(file, ())
        self._file = open_for_new_game(path, sync=False)
        try:
            self._held = KnownGames(path)
        except BaseException:
            self.close()
            raise

    def add(self, records: Iterable[Record]) -> None:
        """When it returns, the log has each of them once, and is on the disk."""
        new = [record for record in records if record._stored not in self._held]
        if new:
            append_games(self._file, b"".join([bytes(each)[len(HEADER) :] for each in new]))
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def mend(file: LogFile, in_store: Iterable[Record]) -> None:
    """Cuts off a torn tail. It is kept beside the log, unless it is part of a game `in_store`."""
    if not file.size or file.last_body() is not None:
        return
    for last in deque(stored_games_of(file.path), 1):
        if last.count or last.damage is None or last.damage.code != "torn_tail":
            return
        tail = b"".join(file_chunks(file.path, last.offset)).rstrip(b"\0")
        start = len(HEADER) if last.offset else 0
        if any(bytes(record).startswith(tail, start) for record in in_store):
            os.truncate(file.path, last.offset)
        else:
            fate = f"those bytes are now in {file.set_aside(last.offset)}"
            notify(printable(f"{file.path}: {last.damage.message}; {fate}"))
