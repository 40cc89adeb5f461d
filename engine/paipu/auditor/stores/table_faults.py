"""What is wrong with one table of a store. No message here names a card."""

from typing import Literal

import msgspec

from paipu._errors import LogError
from paipu._words import printable
from paipu.auditor.game.checks import verdict_on
from paipu.core.record import Record
from paipu.core.storage.codec import is_closed
from paipu.core.storage.stored_games import game_of_table
from paipu.core.storage.stored_tables import id_of, is_hosted
from paipu.core.storage.table_notes import NewerNoteError
from paipu.core.table import Table
from paipu.core.table_contents import Contents, Notes, notes_of, summary_fault
from paipu.formats.results import as_stored
from paipu.log.stores.sql.tables import LOST, TableRow


class TableFault(msgspec.Struct, frozen=True):
    message: str
    # Lost `rows` explain whatever else is found in the game. A fault of the `log` is one that an
    # audit of the game finds too, and tells better. The `rest` are nothing to do with the log.
    part: Literal["rows", "log", "rest"] = "rest"
    code: Literal["damaged", "unsupported"] = "damaged"
    gone: bool = False  # the table, or every change of it


def faults_of(row: TableRow, contents: Contents) -> list[TableFault]:
    hosted = is_hosted(row)
    faults = [TableFault(text)] if hosted and (text := summary_fault(row.id, row.summary)) else []
    # A program's own change may be empty, and so look like a lost one.
    if LOST in row.changes and (hosted or row.changes == [LOST]):
        message = f"its change {row.changes.index(LOST)} is missing or damaged"
        return [*faults, TableFault(message, "rows", gone=row.changes == [LOST])]
    if hosted and contents.notes is None:
        faults += _note_faults(row)
    if contents.record is None:
        faults += _log_faults(row, hosted)
    elif contents.notes is not None and contents.fault is not None:
        faults.append(TableFault(contents.fault, "rows"))
    elif row.live and contents.finished and (contents.notes or not hosted):
        faults.append(TableFault("its game is over, but it is still marked as in play"))
    elif not row.live and contents.notes and contents.finished is None:
        part: Literal["rows", "rest"] = "rest" if is_closed(contents.record._stored) else "rows"
        faults.append(TableFault("it is marked as ended, but its game is not over", part))
    return faults


def faults_in_play(contents: Contents) -> list[TableFault]:
    """What would keep a host from playing on, in a log that can be read."""
    if (record := contents.record) is None:
        return []
    if not record.installed:
        message = f"version {record.version} of the game {printable(record.game)} is not installed"
        return [TableFault(message, "log", "unsupported")]
    findings = verdict_on("", 0, as_stored(record, None, exact=True)).findings
    if any(finding.code != "unfinished" for finding in findings):
        message = "its log does not follow the rules; --live shows how, and its cards"
        return [TableFault(message, "log")]
    if contents.notes is not None and not _notes_fit(contents.notes, record):
        return [TableFault("its notes do not fit its log", "rows")]
    return []


def _notes_fit(notes: Notes, record: Record) -> bool:
    try:
        return notes.fit(record, Table.resume(record))
    except LogError:
        return False


def _note_faults(row: TableRow) -> list[TableFault]:
    try:
        notes_of(row.changes)
    except NewerNoteError as error:
        return [TableFault(str(error), code="unsupported")]
    except LogError as error:
        return [TableFault(str(error))]
    return []


def _log_faults(row: TableRow, hosted: bool) -> list[TableFault]:
    game = game_of_table(b"".join([frame for frame, _ in row.changes]), row.id)
    held = None if game.damage else id_of(game.stored)
    if held not in (None, row.id):
        return [TableFault(f"its log is that of game {held}", "log")] if hosted else []
    return [TableFault("its log is damaged", "log")]
