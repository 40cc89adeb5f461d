"""Reads a store's logs in bulk, for audits and exports."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from paipu.log.stores.packs import unpack
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.tables import ARCHIVED, archive_name

_LOGS = """
SELECT t.number, CAST(id AS text), CAST(packed AS bigint), CAST(frames AS {blob}),
    CAST(digest AS {blob}), CAST(archive AS {blob}), {log}
FROM {tables} t LEFT JOIN {packs} p ON p.place = t.place
LEFT JOIN {finished} f ON f.place = t.place AND f.number = t.number
"""
_PAGE = "WHERE t.number >= ? AND (? OR due IS NULL) ORDER BY t.number LIMIT 32"


class TableLog(Struct, frozen=True, gc=False):
    number: int
    id: str
    log: bytes  # empty if it is archived, or if nothing of it can be read
    archive: str | None = None  # the log that it was moved to
    digest: bytes = b""  # of a game that is archived


def all_logs(database: Database, live: bool) -> Iterator[TableLog]:
    """Oldest first, with the archived games in their places."""
    number = -(2**63)
    # A page at a time, since a long read would keep a running server's WAL from shrinking.
    while number < 2**63 and (page := logs_where(database, _PAGE, (number, live))):
        number = page[-1].number + 1
        yield from page


def logs_where(database: Database, which: str, values: Sequence[object] = ()) -> list[TableLog]:
    logs = []
    for number, table, packed, frames, digest, archive, loose in database.logs(
        _LOGS + which, values
    ):
        if packed == ARCHIVED and archive is not None:
            logs.append(TableLog(number, table, b"", archive_name(archive), digest or b""))
        else:
            first = b"" if frames is None else b"".join(unpack(frames) or ())
            logs.append(TableLog(number, table, first + loose))
    return logs
