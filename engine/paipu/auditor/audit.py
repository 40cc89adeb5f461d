"""`paipu.audit`: audits one file, folder or store."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paipu._errors import PaipuError
from paipu.core.record import Record
from paipu.log.sources import FilePath, Source, source_name
from paipu.log.stores.locations import store_location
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
    archives: FilePath | Iterable[FilePath] = (),
) -> Report:
    """Checks a log, records in any format, or a folder. `LogError` if it cannot be read at all.

    `key` is the file of the operator's public key, with which to check the seal and signatures.
    `receipts` is a file of them, one, a list, or `{"seat": ..., "nonce": ..., "receipts": [...]}`.
    `seal` is the seal's file, if that is not beside the log.
    `scheduler` is the address of a Dask cluster to work on.
    `encoding` is that of the text files, records and receipts alike; by default it is detected.
    `archives` are the logs, or folders of them, that a store's games were moved to.
    """
    from paipu.auditor.corpus.batches import Workers
    from paipu.auditor.proofs.receipt_files import read_receipts
    from paipu.auditor.run.coordinator import Coordinator
    from paipu.formats.sources import games_of, stores_in, withheld_in
    from paipu.system.text_files import checked_encoding

    checked_encoding(encoding)
    log = bytes(source) if isinstance(source, Record) else source
    logs = [log, *_paths(archives)]
    seals = named_seals(logs, key, seal, "seal=", "key=")
    kept = () if receipts is None else read_receipts(receipts, encoding)
    coordinator, workers = (
        Coordinator(key=key, receipts=kept, seals=seals),
        Workers(jobs, scheduler),
    )
    items = chain(*[games_of(each, live, encoding, coordinator.stores.read) for each in logs])
    stores = [store for each in logs for store in stores_in(each)]
    return coordinator.run(
        items, workers, stores, lambda: 0 if live else sum(map(withheld_in, logs))
    )


def _paths(archives: FilePath | Iterable[FilePath]) -> list[FilePath]:
    many = isinstance(archives, Iterable) and not isinstance(archives, (str, bytes))
    paths: list[Any] = [*archives] if many else [archives]  # type: ignore[misc]
    for path in paths:
        if not isinstance(path, (str, os.PathLike)):
            raise PaipuError(f"archives= takes paths, not {type(path).__name__}")
    return paths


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
    if len(names) > 1:  # a store and its archives
        names = [source_name(source) for source in sources if store_location(source)]
    if key is None or len(names) != 1 or os.path.isdir(names[0]):  # noqa: PTH112
        raise PaipuError(
            f"{seal_option} names the seal of one log or store, and needs {key_option}"
        )
    # Some readers call a file what it was given as, and others tidy its path.
    return dict.fromkeys([names[0], str(Path(names[0]))], Path(seal))


def seal_beside(name: str, seal_option: str) -> Path:
    if is_postgres(name):
        raise PaipuError(f"{name} has no file beside it; name its seal with {seal_option}")
    return Path(f"{name}.seal")
