"""Turns a stored game back into a live one: resuming it, or forking it."""

import os
import warnings

from msgspec.structs import replace

from paipu import _limits
from paipu._arguments import Clock
from paipu._errors import LogError, PaipuError
from paipu.core.machine.machine import Machine
from paipu.core.machine.referee import Referee
from paipu.core.model.events import Event, Fork
from paipu.core.model.fairness import Seed, seed_bytes
from paipu.core.record import Record, record_of
from paipu.core.storage.codec import CLOSING_SIZE
from paipu.core.storage.stored_games import StoredGame, stored_games_of
from paipu.core.table import Table
from paipu.log.file import LogFile
from paipu.log.sources import FilePath, Source, chunks_of, source_name


def resume(source: Source, sync: bool, clock: Clock | None) -> Table:
    file = None
    if isinstance(source, (str, os.PathLike)):
        next(chunks_of(source), None)  # a missing log is an error, not a file to create
        file = LogFile(source, sync=sync)
    try:
        record = _last_game(source, file)
        referee = _replayed(record, record.events, -1)
        machine = referee.machine
        if referee.closed:
            machine.events[:] = record.events[:-1]
            machine.adopt(record._stored[:-CLOSING_SIZE])
            machine.close()
        elif machine.ended:
            raise LogError(f"game {record.id} has ended, but its closing event is missing")
        else:
            machine.adopt(record._stored)
        return Table._resumed(machine, file, clock)
    except BaseException:
        if file is not None:
            file.close()
        raise


def _last_game(source: Source, file: LogFile | None) -> Record:
    name = source_name(source)
    last, number, torn = None, 0, None
    for entry in stored_games_of(source):
        if entry.damage is not None:
            if entry.damage.code != "torn_tail":
                raise LogError(f"cannot resume {name}: {entry.damage.message}")
            torn = entry.damage
        if entry.count:
            last, number = StoredGame(entry.offset, entry.stored, entry.count), number + 1
    if torn is not None:
        fate = (
            "leave it out of your store"
            if file is None
            else f"those bytes are now in {file.set_aside(torn.offset)}"
        )
        warnings.warn(f"{name}: {torn.message}; {fate}", RuntimeWarning, stacklevel=3)
    if last is None:
        raise LogError(f"cannot resume {name}: it holds no game")
    return record_of(last, name, number)


def fork(record: Record, n: int, seed: Seed | None, log: FilePath | None) -> Table:
    opened = record._opened
    if len(opened.forks) >= _limits.FORKS:
        raise PaipuError(f"a game cannot be forked more than {_limits.FORKS:,} times over")
    # A fork made later in the parent than this one plays no part in it.
    earlier = [old if old.at <= n else replace(old, seed=None) for old in opened.forks]
    has_chance = opened.seed is not None or any(old.seed for old in earlier)
    fresh = None if seed is None and has_chance else seed_bytes(seed)
    opened = replace(opened, forks=(*earlier, Fork(record.id, n, fresh)))
    machine: Machine = _replayed(record, (opened, *record.events[1:]), n).machine
    if machine.ended:
        machine.close()
    elif not machine.game.can_play_on(machine.state):
        raise PaipuError(f"game {record.id} cannot be forked: its record leaves cards unknown")
    return Table._begun(machine, log, True, None)


def _replayed(record: Record, events: tuple[Event, ...], actions: int) -> Referee:
    referee = Referee(record._game, events)
    referee.run(actions)
    if referee.faults:
        fault = referee.faults[0]
        raise LogError(
            f"cannot play on from game {record.id}, event {fault.event}: {fault.message}"
        )
    return referee
