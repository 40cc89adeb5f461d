"""Turns one batch of games into a piece of an export."""

from collections.abc import Iterator
from typing import Any

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.corpus.selection import Selection
from paipu.auditor.export import csv_rows
from paipu.auditor.export.copy_filter import Sieve
from paipu.core.record import Record
from paipu.formats.results import Item
from paipu.formats.writers import WRITERS
from paipu.log.frames import HEADER

SUFFIXES = {name: writer.suffixes for name, writer in WRITERS.items()} | {
    "paipu": (".paipu",),
    "parquet": (".parquet",),
    "csv": (".csv",),
}
HEADINGS = {"paipu": HEADER, "csv": csv_rows.HEADING}


class Piece(msgspec.Struct):
    sieve: Sieve
    games: int
    content: Any  # bytes, or for Parquet its tables


def export_batch(form: str, selection: Selection, items: list[Item]) -> Piece:
    # A log is evidence, so a forged game is extracted as it stands.
    sieve = Sieve(keep_faulty=True, keep_forged=form == "paipu")
    records = ((*sieve.place, record) for record in sieve.records(filter(selection.keeps, items)))
    if form == "parquet":
        from paipu.auditor.export.parquet import tables_of

        tables = tables_of(records)
        return Piece(sieve, len(tables[0]), tables)
    games = list(_encoded(form, records, sieve))
    return Piece(sieve, len(games), b"".join(games))


def _encoded(
    form: str, records: Iterator[tuple[str, int, Record]], sieve: Sieve
) -> Iterator[bytes]:
    for file, number, record in records:
        try:
            if form == "paipu":
                yield bytes(record).removeprefix(HEADER)
            elif form == "csv":
                yield csv_rows.result_rows(file, number, record)
            else:
                yield WRITERS[form].encode(record)
        except PaipuError as error:
            sieve.take_back(record, error)
