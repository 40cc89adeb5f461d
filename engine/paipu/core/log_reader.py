"""Reads the games of a log, one at a time."""

import warnings
from collections.abc import Iterator

from paipu._errors import LogError
from paipu.core.model.events import Closed
from paipu.core.record import Record, any_record
from paipu.core.storage.codec import Undecodable
from paipu.core.storage.stored_games import Entry, entries_of
from paipu.log.sources import Source, source_name
from paipu.log.stores.locations import count_in_play


def read(source: Source, *, live: bool = False) -> Iterator[Record]:
    """The games in a log, lazily. Raises `LogError` on reaching damage, after the games before.

    A game that is not installed is a record too, though one that cannot be replayed.
    Of a server's store, it gives the finished games, and with `live` those still in play too.
    """
    name = source_name(source)
    if not live and (withheld := count_in_play(source)):
        message = f"{name}: games still in play are withheld ({withheld:,}); live=True reads them"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    for number, entry in enumerate(entries_of(source, live), 1):
        yield record_of(entry, name, number)


def record_of(entry: Entry, file: str, number: int) -> Record:
    """The game in an entry; `file` and `number` are for the error if there is none."""
    if entry.damage is not None:
        torn = entry.damage.code == "torn_tail"
        advice = "Table.resume sets that aside" if torn else "audit it to see what is left"
        raise LogError(f"{file}, game {number}: {entry.damage.message}; {advice}")
    try:
        record = any_record(entry.stored, entry.count)
    except Undecodable as error:
        raise LogError(f"{file}, game {number}, event {error.event}: {error}") from None
    last = record._events[-1]
    if not isinstance(last, Closed):
        if any(isinstance(event, Closed) for event in record._events):
            raise LogError(f"{file}, game {number}: events follow its closing; audit it")
    elif last.digest.hex() != record.digest:
        raise LogError(f"{file}, game {number}: its events do not match its digest; audit it")
    return record
