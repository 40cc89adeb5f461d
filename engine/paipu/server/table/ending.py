"""Ends a table that cannot be loaded, with as much of an ending as its damage allows."""

import time
from contextlib import suppress
from hashlib import sha256

from msgspec.structs import replace

from paipu import _limits
from paipu._arguments import checked_text
from paipu._errors import PaipuError
from paipu.core.model.events import Aborted, Closed, Ended, Marked
from paipu.core.record import Record
from paipu.core.storage.codec import encode_events, is_closed
from paipu.core.storage.table_notes import Note, encode_note, now
from paipu.core.table import Table
from paipu.core.table_contents import StoredChanges, contents_of
from paipu.log.frames import pack_frame
from paipu.log.stores.protocol import Change
from paipu.log.stores.sql.tables import LOST
from paipu.server.table.moves import last_note


def last_change(table: str, changes: StoredChanges, reason: str) -> Change:
    """It only appends, so the damage stays for `audit` to find. A sound log is closed."""
    reason = checked_text(reason, "the reason", _limits.REASON_CHARS)
    contents = contents_of(table, changes)
    record, notes, frame, note = contents.record, contents.notes, b"", Note()
    if record is not None and not is_closed(record._stored):
        if record.installed:
            with suppress(PaipuError):
                frame = Table.resume(record, clock=time.time).prepare_abort(reason).frame
        elif LOST not in changes:
            frame = _abort_without_rules(record, reason)
    if notes is not None and notes.progress.stage != "over":
        over = replace(notes.progress, stage="over", public_at=now(), acting=(), paused_at=None)
        scores = None if record is None else record.scores  # it may have ended during a pause
        note = last_note(notes.seating, over, None if scores is None else Ended(scores))
    return Change(table, len(changes), frame, encode_note(note), b"", None)


def _abort_without_rules(record: Record, reason: str) -> bytes:
    ending = encode_events([Marked(now(), "player"), Aborted(reason, None)])
    digest = sha256(record._stored + ending).digest()
    return pack_frame(ending + encode_events([Closed(digest)]), 3)
