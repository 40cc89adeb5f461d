"""Reads the games of a log, one at a time."""

import warnings
from collections.abc import Iterator

from paipu._errors import LogError
from paipu.core.model.events import Closed
from paipu.core.record import Record, any_record
from paipu.core.storage.codec import Undecodable
from paipu.core.storage.stored_games import StoredGame, stored_games_of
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
    for number, game in enumerate(stored_games_of(source, live), 1):
        yield record_of(game, name, number)


def record_of(game: StoredGame, file: str, number: int) -> Record:
    """The record of a stored game; `file` and `number` are for the error if there is none."""
    if game.damage is not None:
        torn = game.damage.code == "torn_tail"
        advice = "Table.resume sets that aside" if torn else "audit it to see what is left"
        raise LogError(f"{file}, game {number}: {game.damage.message}; {advice}")
    try:
        record = any_record(game.stored, game.count)
    except Undecodable as error:
        raise LogError(f"{file}, game {number}, event {error.event}: {error}") from None
    last = record._events[-1]
    if not isinstance(last, Closed):
        if any(isinstance(event, Closed) for event in record._events):
            raise LogError(f"{file}, game {number}: events follow its closing; audit it")
    elif last.digest.hex() != record.digest:
        raise LogError(f"{file}, game {number}: its events do not match its digest; audit it")
    return record
