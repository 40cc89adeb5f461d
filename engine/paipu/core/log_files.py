"""`paipu.read` and `paipu.write`: records out of a log, and into one."""

import warnings
from collections.abc import Iterable, Iterator

from paipu._errors import LogError, PaipuError
from paipu.core.record import Record, record_of
from paipu.core.storage.appending import append_games, appending
from paipu.core.storage.stored_games import stored_games_of
from paipu.log.frames import HEADER
from paipu.log.sources import FilePath, Source, source_name
from paipu.log.stores.locations import count_in_play, store_location


def read(source: Source, *, live: bool = False) -> Iterator[Record]:
    """The games in a log, lazily. Raises `LogError` on reaching damage, after the games before.

    A game that is not installed is a record too, though one that cannot be replayed.
    Of a server's store, it gives the finished games, and with `live` those still in play too. A
    damaged table there raises only after all the sound games.
    """
    name = source_name(source)
    if not live and (withheld := count_in_play(source)):
        message = f"{name}: games still in play are withheld ({withheld:,}); live=True reads them"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    is_store, first, damaged = store_location(source) is not None, None, 0
    for number, game in enumerate(stored_games_of(source, live), 1):
        try:
            record = record_of(game, name, number)
        except LogError as error:
            if not is_store:
                raise
            first, damaged = first or error, damaged + 1
        else:
            yield record
    if first is not None:
        raise LogError(f"{first} ({damaged:,} tables are damaged)") if damaged > 1 else first


def write(path: FilePath, records: Iterable[Record]) -> int:
    """Appends records to a log, digests intact, and returns how many."""
    count = 0
    with appending(path) as file:
        for record in records if isinstance(records, Iterable) else [records]:
            if not isinstance(record, Record):
                raise PaipuError(f"write takes records, not {type(record).__name__}")
            append_games(file, bytes(record).removeprefix(HEADER))
            count += 1
    return count
