"""Results as CSV, a row for each seat of each game, in which users' text cannot be a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from paipu._words import printable
from paipu.auditor.corpus.listing import seats_of, status_of, time_text
from paipu.core.record import Record

_COLUMNS = "id,game,file,number,started,status,seat,player,player_id,role,score,version"
# Excel reads a file as UTF-8 only if it begins with the mark.
HEADING = f"\ufeff{_COLUMNS}\r\n".encode()


def result_rows(file: str, number: int, record: Record) -> bytes:
    game = record.id, record.game, file, number, time_text(record.started), status_of(record)
    return _encoded([(*game, *seat, record.version) for seat in seats_of(record)])


def _encoded(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # All text is quoted, for the spreadsheets that would split it at a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([map(_inert, row) for row in rows])
    return text.getvalue().encode()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return "'" + text if is_formula else text
