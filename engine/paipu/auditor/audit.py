"""`paipu.audit`: audits one file, folder or store."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paipu._errors import PaipuError
from paipu.core.record import Record
from paipu.log.sources import FilePath, Source, source_name
from paipu.log.stores.urls import is_postgres

if TYPE_CHECKING:
    from paipu.auditor.game.findings import Report


def audit(
    source: Source | Record,
    *,
    live: bool = False,
    key: FilePath | None = None,
    receipts: Any = None,
    jobs: int = 1,
    seal: FilePath | None = None,
    scheduler: str | None = None,
    encoding: str | None = None,
) -> Report:
    """Checks a log, records in any format, or a folder. `LogError` if it cannot be read at all.

    `key` is the file of the operator's public key, with which to check the seal and signatures.
    `receipts` is a file of them, one, a list, or `{"seat": ..., "nonce": ..., "receipts": [...]}`.
    `seal` is the seal's file, if that is not beside the log.
    `scheduler` is the address of a Dask cluster to work on.
    `encoding` is that of the text files, records and receipts alike; by default it is detected.
    """
    from paipu.auditor.corpus.batches import Workers
    from paipu.auditor.proofs.receipt_files import read_receipts
    from paipu.auditor.run.coordinator import Coordinator
    from paipu.formats.sources import games_of, stores_in, withheld_in
    from paipu.system.text_files import checked_encoding

    checked_encoding(encoding)
    log = bytes(source) if isinstance(source, Record) else source
    seals = named_seals([log], key, seal, "seal=", "key=")
    kept = () if receipts is None else read_receipts(receipts, encoding)
    coordinator, workers = (
        Coordinator(key=key, receipts=kept, seals=seals),
        Workers(jobs, scheduler),
    )
    items, stores = games_of(log, live, encoding), [] if key is None else stores_in(log)
    return coordinator.run(items, workers, stores, lambda: 0 if live else withheld_in(log))


def named_seals(
    sources: Sequence[Source],
    key: FilePath | None,
    seal: FilePath | None,
    seal_option: str,
    key_option: str,
) -> dict[str, Path]:
    """The seal that the caller named, keyed by its log. Errors quote the caller's option names."""
    names = [source_name(source) for source in sources]
    if seal is None:
        for name in names if key is not None else ():
            seal_beside(name, seal_option)
        return {}
    if not isinstance(seal, (str, os.PathLike)):
        raise PaipuError(f"{seal_option} takes a file's path, not {type(seal).__name__}")
    if key is None or len(names) > 1 or os.path.isdir(names[0]):  # noqa: PTH112
        raise PaipuError(
            f"{seal_option} names the seal of one log or store, and needs {key_option}"
        )
    # Some readers call a file what it was given as, and others tidy its path.
    return dict.fromkeys([names[0], str(Path(names[0]))], Path(seal))


def seal_beside(name: str, seal_option: str) -> Path:
    if is_postgres(name):
        raise PaipuError(f"{name} has no file beside it; name its seal with {seal_option}")
    return Path(f"{name}.seal")
