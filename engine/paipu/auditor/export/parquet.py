"""Games, seats and actions as three Parquet tables, written a batch at a time."""

from collections.abc import Iterable
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import Any

from paipu._errors import PaipuError
from paipu._extras import needing
from paipu._words import printable
from paipu.auditor.corpus.listing import seats_of, status_of
from paipu.auditor.game.source_claims import grade_of, source_check
from paipu.core.model.events import Aborted, Marked
from paipu.core.record import Record
from paipu.system.atomic_file import saving

with needing("audit", "Parquet"):
    import pyarrow as pa
    from pyarrow import compute, parquet

_TEXT, _SEAT, _NUMBER, _TIME = pa.string(), pa.int16(), pa.int64(), pa.timestamp("ms", "UTC")
_Row = tuple[Any, ...]
_GAME = {"key": _NUMBER, "id": _TEXT}
SCHEMAS = {
    "games": pa.schema(
        _GAME
        | {"game": _TEXT, "file": _TEXT, "number": _NUMBER, "status": _TEXT, "deal": _TEXT}
        | {"started": _TIME, "ended": _TIME, "players": pa.list_(_TEXT)}
        | {"scores": pa.list_(_NUMBER), "actions": _NUMBER}
        | {"abort_reason": _TEXT, "abort_seat": _SEAT}
        | {"rules": _TEXT, "meta": _TEXT, "digest": _TEXT, "version": _NUMBER}
    ),
    "seats": pa.schema(
        _GAME
        | {"seat": _SEAT, "player": _TEXT, "player_id": _TEXT, "role": _TEXT, "score": _NUMBER}
    ),
    "actions": pa.schema(
        _GAME | {"number": _NUMBER, "seat": _SEAT, "action": _TEXT, "made_by": _TEXT, "made": _TIME}
    ),
}


def tables_of(records: Iterable[tuple[str, int, Record]]) -> list[Any]:
    """In the order of `SCHEMAS`, with keys that count from 0."""
    games: list[_Row] = []
    seats: list[_Row] = []
    # These are nearly all of the rows, so they go straight into columns.
    actions: list[list[Any]] = [[] for _ in SCHEMAS["actions"]]
    for key, (file, number, record) in enumerate(records):
        name, moves = record.id, _moves(record)
        games.append((key, name, *_game_row(file, number, record, len(moves))))
        seats += [(key, name, *seat) for seat in seats_of(record)]
        count = len(moves)
        shared: _Row = [key] * count, [name] * count, range(1, count + 1)
        for column, values in zip(actions, (*shared, *zip(*moves, strict=True)), strict=False):
            column += values
    columns = list(zip(*games, strict=True)), list(zip(*seats, strict=True)), actions
    return [
        pa.table(table, schema=schema) if table else schema.empty_table()
        for table, schema in zip(columns, SCHEMAS.values(), strict=True)
    ]


def _game_row(file: str, number: int, record: Record, actions: int) -> _Row:
    opened, ending = record._opened, record._ending
    ended = None if record.ended is None else round(record.ended * 1000)
    abort: _Row = (ending.reason, ending.seat) if isinstance(ending, Aborted) else (None, None)
    grade = grade_of(source_check(record._game, record.events), opened)
    place = record.game, printable(file), number, status_of(record), grade
    play = opened.at, ended, record.players, record.scores, actions
    return (*place, *play, *abort, opened.rules, opened.meta, record.digest, record.version)


@lru_cache(maxsize=1 << 16)
def _text(action: object) -> str:
    return str(action)


def _moves(record: Record) -> list[tuple[int, str, str, int | None]]:
    moves, by, at, named_by = [], "player", None, record._game._paipu_dispatch.named_by
    for event in record.events:
        if type(event) is Marked:
            by, at = event.by, event.at
            continue
        if named := named_by(event):
            moves.append((named[0], _text(named[1]), by, at))
        by, at = "player", None
    return moves


def paths_of(output: Path) -> list[Path]:
    """`year.parquet` has the games, with the other tables beside it; any other name is a folder."""
    if output.suffix.lower() != ".parquet":
        return [output / f"{name}.parquet" for name in SCHEMAS]
    return [output, *(output.with_suffix(f".{name}.parquet") for name in list(SCHEMAS)[1:])]


def write_tables(batches: Iterable[list[Any]], output: Path, replace: bool) -> None:
    """Writes nothing if there are no games."""
    paths, games = paths_of(output), 0
    if paths[0] != output:
        if output.exists() and not output.is_dir():
            raise PaipuError(f"{output} is a file; name a folder, or a file that ends in .parquet")
        output.mkdir(exist_ok=True)
    with ExitStack() as stack:
        files = [stack.enter_context(saving(path, replace=replace)) for path in paths]
        writers: list[Any] = []
        for tables in batches:
            if not len(tables[0]):
                continue
            writers = writers or [
                stack.enter_context(parquet.ParquetWriter(file, schema, compression="zstd"))
                for file, schema in zip(files, SCHEMAS.values(), strict=True)
            ]
            for writer, table in zip(writers, tables, strict=True):
                writer.write_table(table.set_column(0, "key", compute.add(table["key"], games)))
            games += len(tables[0])
