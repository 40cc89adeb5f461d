"""`paipu.audit`: audits one file, folder or store."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paipu.core.record import Record
from paipu.log.locations import store_location
from paipu.log.sources import FilePath, Source, source_name

if TYPE_CHECKING:
    from paipu.auditor.findings import Report


def audit(
    source: Source | Record,
    *,
    live: bool = False,
    key: FilePath | None = None,
    receipts: Any = None,
    jobs: int = 1,
) -> Report:
    """Checks a log, records in any format, or a folder. `LogError` if it cannot be read at all.

    `key` is the file of the operator's public key, with which to check the seal and signatures.
    `receipts` is a file of them, one, a list, or `{"seat": ..., "nonce": ..., "receipts": [...]}`.
    """
    from paipu.auditor.batches import Crew
    from paipu.auditor.inspection import Inspection
    from paipu.auditor.keepsakes import read_keepsakes
    from paipu.formats.sources import items_of, withheld_in

    log = bytes(source) if isinstance(source, Record) else source
    inspection = Inspection(key=key, keepsakes=() if receipts is None else read_keepsakes(receipts))
    items, stores = items_of(log, live), [source_name(log)] if store_location(log) else []
    return inspection.run(items, Crew(jobs), stores, lambda: 0 if live else withheld_in(log))
