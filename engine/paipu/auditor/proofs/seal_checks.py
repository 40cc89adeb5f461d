"""Checks logs and stores against their seals."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from paipu._words import counted
from paipu.auditor.across.game_index import GameIndex
from paipu.auditor.game.findings import Finding, Sealed
from paipu.auditor.proofs.keys import PublicKey
from paipu.auditor.proofs.seal_diff import differences
from paipu.auditor.proofs.seal_file import BadSeal, Seal, read_seal
from paipu.auditor.stores.archives import find_archived, with_archived
from paipu.auditor.stores.audited_stores import AuditedStore


def check_seals(
    index: GameIndex,
    key: PublicKey,
    paths: Mapping[str, Path],
    stores: Mapping[str, AuditedStore],
    *,
    required: bool,
) -> tuple[list[Finding], list[Sealed]]:
    """`paths` has the seals that are not beside their logs."""
    findings, sound, without_seal, covered = [], [], [], Counter[str]()
    for file, rows in index.files():
        path = paths.get(file) or Path(f"{file}.seal")
        if not os.path.lexists(path):
            without_seal.append((file, len(rows), path))
            continue
        try:
            seal = read_seal(path, key)
        except BadSeal as error:
            findings.append(Finding("seal_invalid", file, None, 0, str(error), 0))
            continue
        sound.append(seal.summary(file))
        if (store := stores.get(file)) is None:
            findings += differences(seal, index, file, rows)
        else:
            absent, accounted = find_archived(store, file, index, stores)
            findings += _store_differences(seal, store, index, file, rows) + absent
            covered += accounted
    for file, games, path in without_seal if required else ():
        if not covered[file] or covered[file] < games:
            findings.append(
                _seal_missing(file, path, games - covered[file] if covered[file] else 0)
            )
    order = {file: place for place, (file, _) in enumerate(index.files())}
    return sorted(findings, key=lambda finding: order[finding.file]), sound


def _store_differences(
    seal: Seal, store: AuditedStore, index: GameIndex, file: str, rows: range
) -> list[Finding]:
    if len(store.archived) or store.incomplete:
        index = with_archived(store, file, index, rows)
        rows = range(len(index))
    return differences(seal, index, file, rows, store.in_play, store.damaged - store.gone)


def _seal_missing(file: str, path: Path, uncovered: int) -> Finding:
    packed = any(map(os.path.isfile, path.parents))
    words = "unpack it, to check its seal" if packed else f"there is no {path}"
    if uncovered:
        words += f"; it holds {counted(uncovered, 'game')} that no sealed store archived"
    return Finding("seal_missing", file, None, 0, words, 0)
